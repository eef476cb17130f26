package io.github.gametoolbox.learn;

/** A network's input: the features that a seat sees, and its {@linkplain Outline#role role}. */
@SuppressWarnings("ArrayRecordComponent") // Views are never compared.
record View(int seat, int role, int[] numbers) {}
