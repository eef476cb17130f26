package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a search found. Results are equal when their scores, lines and node counts are. The depth does not count.
 *
 * @param <M> the type of a move
 */
public final class SearchResult<M> {
    private final Score score;
    private final List<M> line;
    private final int depth;
    private final long nodes;

    SearchResult(Answer<M> answer, int depth, Budget budget) {
        this(Score.of(answer), answer.line(), depth, budget.nodes());
    }

    SearchResult(Score score, List<M> line, int depth, long nodes) {
        this.depth = depth;
        this.score = score;
        this.line = List.copyOf(line);
        this.nodes = nodes;
    }

    /** {@return the best move found} */
    public M move() {
        return line.get(0);
    }

    /** {@return the score for the side to move in the state that was searched} */
    public Score score() {
        return score;
    }

    /**
     * {@return the expected continuation, starting with the best move} From {@link Minimax#solve} it runs to the end of
     * the game, or in endless play to the first repeated position. From a limited search it may stop sooner.
     */
    public List<M> line() {
        return line;
    }

    /**
     * {@return how many plies ahead the search looked} For {@link Minimax} it is the last depth that it finished, 0 if it had
     * no time for any, and {@link Score#MAX_PLIES} if it solved the game to the end. For {@link MonteCarlo} it is the
     * length of the best line in its tree.
     */
    public int depth() {
        return depth;
    }

    /** {@return how many positions the search visited} */
    public long nodes() {
        return nodes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SearchResult<?> that
                && score.equals(that.score)
                && line.equals(that.line)
                && nodes == that.nodes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(score, line, nodes);
    }

    @Override
    public String toString() {
        return move() + ": " + score + " (" + nodes + " nodes)";
    }
}
