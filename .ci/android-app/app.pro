# The rule that docs/applications.md gives for a class that is serialized.
-keep class app.Level { *; }
