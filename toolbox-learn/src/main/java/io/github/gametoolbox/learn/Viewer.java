package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the {@link View}s of a game's states, and holds the features to their contract. */
record Viewer<S, M>(Rules<S, M> rules, Features<S> features, Outline outline, Meter meter) {
    /** After so many moves of chance in a row, nobody is taken to choose again. */
    private static final int LONGEST_RUN_OF_CHANCE = 100;

    private static final int LONGEST_TEXT = 2_000;

    /** The view that a seat's value is judged from. Between two opposed seats it may be the other one's. */
    View view(S state, int seat) {
        int mover = rules.mover(state);
        int chooser = mover != Rules.CHANCE ? mover : outline.seats() == 1 ? 0 : chooserAfterChance(state);
        int viewer = outline.opposed() ? chooser : seat;
        return new View(
                viewer,
                outline.role(viewer, chooser, mover == Rules.CHANCE),
                numbers(features, state, viewer, outline.numbers()));
    }

    /** Whose roll it is. A state does not say, so this follows the likeliest outcomes until a seat is to choose. */
    private int chooserAfterChance(S chance) {
        S state = chance;
        for (int run = 0; run < LONGEST_RUN_OF_CHANCE; run++) {
            state = likeliestSequel(state);
            if (state == null) {
                break;
            }
            int mover = rules.mover(state);
            if (mover != Rules.CHANCE) {
                return mover;
            }
        }
        return 0;
    }

    /** Null if every outcome ends the game. */
    private @Nullable S likeliestSequel(S state) {
        Turn<M> turn = rules.turn(state);
        List<M> outcomes = turn.moves();
        S likeliest = null;
        int heaviest = 0;
        for (int i = 0; i < outcomes.size(); i++) {
            int weight = turn.weight(outcomes.get(i));
            if (weight > heaviest) {
                meter.spend();
                S next = rules.play(state, outcomes.get(i));
                if (rules.payoffs(next) == null) {
                    likeliest = next;
                    heaviest = weight;
                }
            }
        }
        return likeliest;
    }

    static IllegalStateException broken(String problem, Object state) {
        String text = String.valueOf(state);
        return new IllegalStateException(problem + ". The state: "
                + (text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "..."));
    }

    /** Asks the features, which must give {@code count} numbers. A count of 0 allows any within the limit. */
    static <S> int[] numbers(Features<S> features, S state, int seat, int count) {
        int[] numbers = features.of(state, seat);
        if (numbers == null || numbers.length == 0 || numbers.length > Outline.MOST_NUMBERS) {
            throw broken(
                    "The features must give 1 to " + Outline.MOST_NUMBERS + " numbers, but gave "
                            + (numbers == null ? null : numbers.length),
                    state);
        }
        if (count != 0 && numbers.length != count) {
            throw broken(
                    "The features gave " + numbers.length + " numbers, but the model is of features that give " + count
                            + ". They must always give as many",
                    state);
        }
        int bits = 0;
        for (int number : numbers) {
            bits |= number;
        }
        for (int i = 0; (bits & ~Outline.HIGHEST_NUMBER) != 0; i++) {
            if ((numbers[i] & ~Outline.HIGHEST_NUMBER) != 0) {
                throw broken(
                        "The features gave " + numbers[i] + " at index " + i + " for seat " + seat
                                + ", but a number must be from 0 to " + Outline.HIGHEST_NUMBER,
                        state);
            }
        }
        return numbers;
    }
}
