package io.github.gametoolbox.ai.internal;

import java.util.ArrayList;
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

    /** Whether the side to move is proven to win with at least this score. It may yet win by a larger margin. */
    public boolean isSureToWin() {
        return value > 0 && Proof.has(proof, Proof.LOWER) && !Scores.isTooFar(value);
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

    /**
     * Sorts the answers for all moves. The move that the search has chosen comes first if no other scores more points,
     * and its score is raised to what the choice has proven. Only a proof overtakes a choice that is sure to win.
     */
    public static <M> List<Answer<M>> bestFirst(List<Answer<M>> answers, Answer<M> chosen) {
        List<Answer<M>> sorted = new ArrayList<>(answers);
        sorted.replaceAll(each -> each.move().equals(chosen.move()) ? each.raisedTo(chosen) : each);
        sorted.sort((a, b) -> compare(b, a));
        int first = -1;
        for (int i = 0; i < sorted.size(); i++) {
            Answer<M> each = sorted.get(i);
            boolean isChosen = each.move().equals(chosen.move());
            if (first < 0
                    ? isChosen || each.isProven() || !chosen.isSureToWin()
                    : isChosen && each.shown() == sorted.get(first).shown()) {
                first = i;
            }
        }
        sorted.add(0, sorted.remove(Math.max(0, first)));
        return sorted;
    }

    private Answer<M> raisedTo(Answer<M> other) {
        boolean provesMore =
                Proof.has(other.proof, Proof.LOWER) && (value < other.value || !Proof.has(proof, Proof.LOWER));
        return provesMore ? new Answer<>(other.value, Proof.LOWER, line) : this;
    }

    /** Orders as the public scores do: of a proof and an estimate of one margin, the proof is the more extreme. */
    public static int compare(Answer<?> a, Answer<?> b) {
        return Long.compare(a.rank(), b.rank());
    }

    private long rank() {
        return 2L * shown() + (!isProven() ? 0 : value < 0 ? -1 : 1);
    }

    /** The value that a caller gets to see. */
    private int shown() {
        return isProven() ? value : Scores.ofMargin(Scores.points(value));
    }
}
