# Android's build applies these rules to an app that uses this library. They keep what Java's serialization finds by name.

# The classes that a stream can name. An app that only reads them seems never to create them, so -keepnames is not enough.
-keep public class io.github.gametoolbox.grid.* implements java.io.Serializable
-keep class io.github.gametoolbox.grid.SavedGrid

-keepclassmembers class io.github.gametoolbox.grid.* implements java.io.Serializable {
    static final long serialVersionUID;
    java.lang.Object writeReplace();
    java.lang.Object readResolve();
    void readObject(java.io.ObjectInputStream);
}
-keepclassmembers class io.github.gametoolbox.grid.SavedGrid, io.github.gametoolbox.grid.GridLine {
    <fields>;
}
-keepclassmembers class io.github.gametoolbox.grid.GridPosition, io.github.gametoolbox.grid.GridCell {
    <fields>;
    <init>(...);
}
-keepclassmembers enum io.github.gametoolbox.grid.* {
    public static **[] values();
}
