package io.github.gametoolbox.ai.internal.seats;

/** A move with the expected payoff of the seat that plays it. It becomes the public {@code Estimate}. */
public record Appraisal<M>(M move, double payoff, boolean isExact) {}
