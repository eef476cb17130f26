package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.tabletop.Rules;

/** Puts what a {@link Judge} says about a state into the units that the engines expect. */
record Guesser<S>(Features<S> features, Outline outline, Judge judge) {
    /** An output of 1 in a game without points, as an evaluation. */
    private static final int UNIT = 200;

    private static final int WIDE_MARGIN = 100;

    /** A lead of a quarter of the widest margin then stands for a chance of 85% to win. */
    private static final float STEEPNESS_OF_POINTS = 4;

    double[] payoffs(S state) {
        Rules<S, ?> rules = Rules.ofEitherKind(state);
        double[] end = rules.payoffs(state);
        if (end != null) {
            return end;
        }
        double[] payoffs = new double[outline.seats()];
        float output = 0;
        for (int seat = 0; seat < payoffs.length; seat++) {
            output = outline.opposed() && seat == 1 ? -output : output(rules, state, seat);
            payoffs[seat] = payoffOf(output, state);
        }
        return payoffs;
    }

    double payoff(S state, int seat) {
        Rules<S, ?> rules = Rules.ofEitherKind(state);
        double[] end = rules.payoffs(state);
        return end != null ? end[seat] : payoffOf(output(rules, state, seat), state);
    }

    private double payoffOf(float output, S state) {
        return state instanceof GameState<?, ?>
                ? edge(output)
                : outline.scale().payoff(outline.scale().valueOfOutput(output));
    }

    /** For the side to move. An output serves better than a chance, which hardly changes once a side is well ahead. */
    double lead(S state) {
        return (outline.scale().bounded() ? UNIT : outline.scale().spread()) * forMover(state);
    }

    int evaluation(S state) {
        return (int) Math.max(-Score.MAX_MARGIN, Math.min(Score.MAX_MARGIN, Math.rint(lead(state))));
    }

    /** Whether rounding to whole points would lose much of what the model knows. */
    boolean needsFractions() {
        return !outline.scale().bounded() && outline.scale().spread() < WIDE_MARGIN;
    }

    double winChance(S state) {
        return 0.5 + edge(forMover(state)) / 2;
    }

    private float forMover(S state) {
        Rules<S, ?> rules = Rules.ofEitherKind(state);
        return output(rules, state, rules.mover(state));
    }

    /** The chance to win less the chance to lose. */
    private double edge(float output) {
        return Scale.squeezed(outline.scale().bounded() ? output : STEEPNESS_OF_POINTS * output);
    }

    private <M> float output(Rules<S, M> rules, S state, int seat) {
        if (rules.seats() != outline.seats()) {
            throw Viewer.broken(
                    "The model is of a game for " + outline.seats() + ", but this one has " + rules.seats() + " seats",
                    state);
        }
        return judge.output(new Viewer<>(rules, features, outline, Meter.FREE).view(state, seat), seat);
    }
}
