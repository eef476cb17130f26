# The rule that docs/applications.md gives, for a move without a toString of its own, and for a class that is serialized.
-keep class app.Split { *; }
-keep class app.Level { *; }
