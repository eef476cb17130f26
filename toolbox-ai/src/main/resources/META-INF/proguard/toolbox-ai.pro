# Android's build applies these rules to an app that uses this library. They keep what Java's serialization finds by name.

# The classes that a stream can name. An app that only reads them seems never to create them, so -keepnames is not enough.
-keep public class !io.github.gametoolbox.ai.internal.**, io.github.gametoolbox.ai.** implements java.io.Serializable {
    java.lang.Object writeReplace();
    void readObject(java.io.ObjectInputStream);
}
-keep class io.github.gametoolbox.ai.**$Saved {
    <fields>;
    java.lang.Object readResolve();
}

-keepclassmembers public enum !io.github.gametoolbox.ai.internal.**, io.github.gametoolbox.ai.** {
    public static **[] values();
}
