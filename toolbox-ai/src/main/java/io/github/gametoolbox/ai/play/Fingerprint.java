package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.save.Save;
import io.github.gametoolbox.ai.internal.save.SavedMove;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tells games and starts apart by how they play: it hashes the legal moves along one scrambled game, and who wins it.
 * So it depends on the moves' texts, as a save does anyway, but not on their order, a class's name or a state's text. Saves hold these numbers, so
 * the method must never change.
 *
 * @param ofVersion1 the hash of the moves' texts alone
 * @param ofTexts the hash of the moves' texts and the result
 * @param ofShapes the hash of their {@linkplain SavedMove#shapeOf shapes}, which survives a renaming
 * @param mayVary whether a text may hold an address, so that {@code ofTexts} is another on the next run
 */
record Fingerprint(int ofVersion1, int ofTexts, int ofShapes, boolean mayVary) {
    private static final int MOVES = 20_000;
    private static final int PLIES = 1_000;

    private record Hash(long moves, long result) {
        int whole() {
            return (int) (moves + result);
        }
    }

    static <S, M> Fingerprint of(Rules<S, M> rules, S start) {
        boolean[] mayVary = {false};
        Hash texts = hash(rules, start, text -> {
            mayVary[0] |= SavedMove.mayShowAnAddress(text);
            return text;
        });
        return new Fingerprint(
                (int) texts.moves,
                texts.whole(),
                hash(rules, start, SavedMove::shapeOf).whole(),
                mayVary[0]);
    }

    /** Whether a save may be of this game. Version 1 has only the hash of the texts, which says nothing if they vary. */
    boolean fits(Save save) {
        if (save.gameByShapes() == null) {
            return save.gameByTexts() == null || mayVary || save.gameByTexts() == ofVersion1;
        }
        return Objects.equals(save.gameByTexts(), ofTexts) || save.gameByShapes() == ofShapes;
    }

    /** The legal move that a save means, or null. After a renaming, its text may have passed to another kind of move. */
    <M> @Nullable M find(SavedMove saved, Save save, List<M> legal) {
        boolean hasOwnShapes = Objects.equals(save.gameByShapes(), ofShapes);
        boolean isRenamed = hasOwnShapes && !mayVary && !Objects.equals(save.gameByTexts(), ofTexts);
        M move = isRenamed ? null : saved.byText(legal);
        return move == null && hasOwnShapes ? saved.byShape(legal) : move;
    }

    private static <S, M> Hash hash(Rules<S, M> rules, S start, UnaryOperator<String> reading) {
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
                long hash =
                        SplitMix.mix(print + reading.apply(String.valueOf(move)).hashCode());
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
        // Only the order of the payoffs and 0 counts, so that their last digits may differ between machines.
        double[] payoffs = Objects.requireNonNullElse(rules.payoffs(state), new double[0]);
        long result = 0;
        for (double payoff : payoffs) {
            long beaten = Arrays.stream(payoffs).filter(other -> other < payoff).count();
            result = SplitMix.mix(result + 2 * beaten + (payoff > 0 ? 2_001 : 2_000));
        }
        return new Hash(print, result);
    }
}
