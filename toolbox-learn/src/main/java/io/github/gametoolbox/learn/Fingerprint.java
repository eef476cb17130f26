package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tells one set of features from another, by what they give for all positions of a game's first few moves. The order of the
 * moves does not matter. Saved models hold it, so it must stay as it is.
 */
final class Fingerprint {
    private static final int MOST_PLIES = 8;
    private static final int MOST_STATES_OF_A_PLY = 500;

    private Fingerprint() {}

    static <S, M> long of(Rules<S, M> rules, Features<S> features, S start, Meter meter) {
        long sum = 0;
        List<S> states = List.of(start);
        for (int ply = 0; ply < MOST_PLIES; ply++) {
            List<S> ongoing = new ArrayList<>(states);
            ongoing.removeIf(state -> rules.payoffs(state) != null);
            long moves = 0;
            for (S state : ongoing) {
                moves += rules.turn(state).moves().size();
                for (int seat = 0; seat < rules.seats(); seat++) {
                    // A sum of plain hash codes would be blind to numbers that have changed places between states.
                    long hash = (Arrays.hashCode(Viewer.numbers(features, state, seat, 0)) + 31L * seat)
                            * 0x9E3779B97F4A7C15L;
                    sum += (hash ^ hash >>> 32) * 0xBF58476D1CE4E5B9L;
                }
            }
            if (moves > MOST_STATES_OF_A_PLY) {
                break;
            }
            states = new ArrayList<>();
            for (S state : ongoing) {
                for (M move : rules.turn(state).moves()) {
                    meter.spend();
                    states.add(rules.play(state, move));
                }
            }
        }
        return sum;
    }
}
