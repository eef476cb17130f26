package app;

import org.jspecify.annotations.NullMarked;

/** A move whose text is held by a keep rule. */
@NullMarked
record Split(int left) implements Nim.Move {}
