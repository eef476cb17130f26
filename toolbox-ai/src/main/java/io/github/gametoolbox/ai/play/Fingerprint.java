package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.save.SavedMove;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Tells games and starts apart by how they play: it hashes the legal moves along one scrambled game. So it depends on the
 * moves' texts, as a save does anyway, but not on their order, a class's name or a state's text. Saves hold this number, so
 * the method must never change.
 */
final class Fingerprint {
    private static final int MOVES = 20_000;
    private static final int PLIES = 1_000;

    private Fingerprint() {}

    /** Gives null if a text would be another on the next run. */
    static <S, M> @Nullable Integer of(Rules<S, M> rules, S start) {
        long print = rules.seats();
        S state = start;
        int seen = 0;
        for (int ply = 0; ply < PLIES && seen < MOVES; ply++) {
            Turn<M> turn = rules.turn(state);
            if (turn.isOver()) {
                break;
            }
            long sum = turn.isChance() ? -1 : turn.seat();
            long lowest = Long.MAX_VALUE;
            M chosen = turn.moves().get(0);
            for (M move : turn.moves()) {
                String text = String.valueOf(move);
                if (SavedMove.showsAnAddress(move, text)) {
                    return null;
                }
                long hash = SplitMix.mix(print + text.hashCode());
                sum += hash;
                if (hash < lowest) {
                    lowest = hash;
                    chosen = move;
                }
            }
            seen += turn.moves().size();
            print = SplitMix.mix(sum);
            state = rules.play(state, chosen);
        }
        return (int) print;
    }
}
