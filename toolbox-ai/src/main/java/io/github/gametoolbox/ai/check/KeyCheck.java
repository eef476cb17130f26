package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Score;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Checks that positions with the same key have the same score. */
final class KeyCheck<S extends GameState<S, M>, M> {
    private static final int REMEMBERED_KEYS = 50_000;

    /** The last position that had a key, with its score if it was solved. */
    private record Holder<M>(
            Route<M> route, int hash, @Nullable Score score) {}

    private final Position<S, M> start;
    private final ToLongFunction<S> key;
    private final ExactScores<S, M> exactScores;
    private final Map<Long, Holder<M>> holders = new HashMap<>();
    private final Allowance pliesToReplay = new Allowance(100_000);

    KeyCheck(Position<S, M> start, ToLongFunction<S> key, ExactScores<S, M> exactScores) {
        this.start = start;
        this.key = key;
        this.exactScores = exactScores;
    }

    long keyOf(S state) {
        return key.applyAsLong(state);
    }

    /** Takes a position that is still on, with its score if that is at hand. */
    void check(Position<S, M> position, @Nullable Score exact) {
        pliesToReplay.add(2);
        long value = position.ask("The key", () -> keyOf(position.state));
        int hash = position.askHash();
        Holder<M> other = holders.get(value);
        Score score = exact;
        if (other != null) {
            boolean surelyAnother = other.hash != hash;
            if (score == null && !surelyAnother) {
                return;
            }
            score = score == null ? exactScores.of(position) : score;
            Score otherScore = other.score == null && score != null && surelyAnother ? solve(other) : other.score;
            if (score != null && otherScore != null && !otherScore.equals(score)) {
                throw position.fault(
                        "The key " + value + " is shared by positions with unequal scores, " + score + " and "
                                + otherScore + ".",
                        start.replay(other.route.moves()));
            }
        }
        if (other != null || holders.size() < REMEMBERED_KEYS) {
            holders.put(value, new Holder<>(position.route, hash, score));
        }
    }

    private @Nullable Score solve(Holder<M> holder) {
        return exactScores.canSolveMore() && pliesToReplay.take(holder.route.length())
                ? exactScores.of(start.replay(holder.route.moves()))
                : null;
    }
}
