package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays one game to its end. Chance is drawn here, and a {@link Chooser} moves for the seats. */
record Playout<S, M>(Rules<S, M> rules, Meter meter, Dice dice) {
    /** A state, and the index of the move that led to it. */
    record Ply<S>(int move, S state) {}

    /**
     * @param deal the seed of the dice that made the start
     * @param plies the start, and each state after it
     * @param payoffs as {@link Playout#payoffs} gives them; null if the game was given up as endless
     */
    @SuppressWarnings("ArrayRecordComponent") // Games are never compared.
    record Game<S>(int deal, List<Ply<S>> plies, double @Nullable [] payoffs, Set<Trait> traits) {
        /** The moves that were made. The states before them are games that are still on. */
        int length() {
            return plies.size() - 1;
        }

        S state(int ply) {
            return plies.get(ply).state();
        }
    }

    @FunctionalInterface
    interface Chooser<S, M> {
        /** Makes a move. A state is a repeat if the game has been there before, with no chance since. */
        Ply<S> choose(S state, Turn<M> turn, boolean isRepeat);

        default void meetChance() {}
    }

    Game<S> play(int deal, Chooser<S, M> chooser) {
        List<Ply<S>> plies = new ArrayList<>(List.of(new Ply<>(0, rules.start(new Dice(deal)))));
        Set<S> sinceChance = new HashSet<>();
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        int repeats = 0;
        while (true) {
            S state = plies.get(plies.size() - 1).state();
            double[] payoffs = payoffs(state);
            if (payoffs != null || plies.size() > Tuning.MOST_PLIES || repeats == Tuning.MOST_REPEATS) {
                return new Game<>(deal, plies, payoffs, traits);
            }
            Turn<M> turn = rules.turn(state);
            if (turn.isChance()) {
                traits.add(Trait.CHANCE);
                sinceChance.clear();
                repeats = 0;
                chooser.meetChance();
                M outcome = rules.draw(turn, dice);
                plies.add(new Ply<>(turn.moves().indexOf(outcome), after(state, outcome)));
            } else {
                if (!traits.contains(Trait.SECRETS) && rules.hidesFrom(state, turn.seat())) {
                    traits.add(Trait.SECRETS);
                }
                boolean isRepeat = !sinceChance.add(state);
                if (isRepeat) {
                    repeats++;
                    traits.add(Trait.CIRCLES);
                }
                plies.add(chooser.choose(state, turn, isRepeat));
            }
        }
    }

    /**
     * What each seat gets, or null while the game is on. For two sides that is the lead in points, of which {@link Rules} gives
     * {@code m / (m + 1)}. An outright win is infinite, since it outranks any points.
     */
    double @Nullable [] payoffs(S state) {
        double[] payoffs = rules.payoffs(state);
        if (payoffs == null || !(state instanceof GameState<?, ?>)) {
            return payoffs;
        }
        double lead = Math.rint(payoffs[0] / (1 - Math.abs(payoffs[0])));
        return new double[] {lead, -lead};
    }

    S after(S state, M move) {
        meter.spend();
        return rules.play(state, move);
    }

    Ply<S> any(S state, Turn<M> turn) {
        int move = dice.nextInt(turn.moves().size());
        return new Ply<>(move, after(state, turn.moves().get(move)));
    }
}
