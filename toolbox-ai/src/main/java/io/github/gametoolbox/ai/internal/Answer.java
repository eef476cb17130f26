package io.github.gametoolbox.ai.internal;

import java.util.List;

/**
 * What a search found: a score, which halves of it are {@linkplain Proof proven}, and the line that leads to it. If the
 * score lies outside the window that was asked about, it is only a bound, and the line may be empty.
 */
public record Answer<M>(int value, int proof, List<M> line) {

    /** Whether the result is certain. For a win the lower half is enough: the upper half only says how fast it is. */
    public boolean isProven() {
        int needed = Scores.isWin(value) ? Proof.LOWER : Scores.isLoss(value) ? Proof.UPPER : Proof.EXACT;
        return (proof & needed) == needed && !Scores.isTooFar(value);
    }

    /** Whether no further search can change the score. */
    public boolean isExact() {
        return proof == Proof.EXACT && isProven();
    }

    public M move() {
        return line.get(0);
    }

    public Answer<M> withLine(List<M> other) {
        return new Answer<>(value, proof, other);
    }

    /** The answer of a search that saw every line of {@code depth} plies, and so would have seen a faster win. */
    public Answer<M> sureWithin(int depth) {
        return isProven() && Scores.isDecisive(value) && Scores.plies(value) <= depth
                ? new Answer<>(value, Proof.EXACT, line)
                : this;
    }

    /** Orders as the public scores do: of a proof and an estimate of one margin, the proof is the more extreme. */
    public static int compare(Answer<?> a, Answer<?> b) {
        return Long.compare(a.rank(), b.rank());
    }

    private long rank() {
        return isProven() ? 4L * value + (value < 0 ? -1 : 1) : 4L * Scores.clampToMargins(value);
    }
}
