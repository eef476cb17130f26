package io.github.gametoolbox.ai;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * Guesses that make an engine play a large game better. Every method is optional.
 *
 * <p>Unlike the promises of {@link Knowledge}, a guess may be wrong. That can cost strength, but a score that says it is
 * proven is still true, and {@link Minimax#solve}, {@link Minimax#prove} and {@link Minimax#winner} stay exact.
 *
 * <p>With heuristics, even with none of these methods overridden, {@link Minimax} searches selectively: it looks deeper
 * at promising moves and less deep at the rest. So a depth limit no longer means that every line is seen that far.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public interface Heuristics<S extends GameState<S, M>, M> extends Knowledge<S, M> {
    /**
     * Chooses the moves that are worth a look, such as those near the stones on a large board. Any move may be left out.
     * The engine blends their order with what it learns about each move, and gives it more weight the more often it is
     * right.
     *
     * @param state the position
     * @return some legal moves, the most promising first; the candidates by default, and also if the list is empty
     */
    default List<M> plausibleMoves(S state) {
        return candidates(state);
    }

    /**
     * Marks the moves to try early, such as captures. They are tried highest first, also among the
     * {@link #noisyMoves noisyMoves}, and are never searched less deep for coming late.
     *
     * @param state the position
     * @param move one of its legal moves
     * @return above 0 for such a move. 0, the default, leaves its place to the engine, and below 0 puts it last.
     */
    default int priority(S state, M move) {
        return 0;
    }

    /**
     * Says whether the side to move must answer a threat, such as a check. The search then does not try a
     * {@link #pass}, and does not stop here to take the evaluation. After a promising move it also looks one ply deeper.
     *
     * @param state the position
     * @return false by default
     */
    default boolean isThreatened(S state) {
        return false;
    }

    /**
     * Lets the search try doing nothing, whether or not the rules allow it. If a side is still well ahead after a pass, its
     * real moves are searched much less deep, or not at all. Offer it only where having to move is no disadvantage: not in a
     * chess ending of pawns. Where it is, the search needs several plies more to see that.
     *
     * @param state the position
     * @return the same position with the other side to move; empty by default
     */
    default Optional<S> pass(S state) {
        return Optional.empty();
    }

    /**
     * Offers a hash of the position, such as a Zobrist hash. Unlike a {@link #key} it may collide, and it may leave out
     * clocks and history, so that a position is recognised however it was reached. It should include the side to move.
     *
     * <p>A limited search remembers its estimates by this hash. It also takes a position whose hash comes a second time on
     * the line for a likely draw. This method is asked once, when the engine is built.
     *
     * @return the function from a state to its hash; empty by default, and the key or {@code equals} then serves
     */
    default Optional<ToLongFunction<S>> hash() {
        return Optional.empty();
    }

    /**
     * Offers an evaluation with fractions of a point, for a game whose margins are so small that whole points tell few
     * positions apart. {@link Minimax} then asks it in place of {@link #evaluate}, and tells hundredths apart up to a lead of
     * 100. The scores that it reports are still whole points, and no margin may be above 90,100. This method is asked once,
     * when the engine is built.
     *
     * @return the function from a state to the lead of the side to move, in points; empty by default
     */
    default Optional<ToDoubleFunction<S>> fineEvaluation() {
        return Optional.empty();
    }

    /**
     * Chooses a move in a playout of {@link MonteCarlo}. It is asked at nearly every node, so it should be quick. A good
     * one takes a win, stops a loss, and otherwise leaves much to chance.
     *
     * <p>With a plain {@link Knowledge}, the engine makes its own choice of moves in playouts. With heuristics this
     * method chooses instead, even if you do not override it.
     *
     * @param state the position
     * @param dice the only source of chance to use
     * @return a legal move; by default any of the {@link #plausibleMoves}, with equal chance
     */
    default M playoutMove(S state, Dice dice) {
        List<M> moves = plausibleMoves(state);
        if (moves.isEmpty()) {
            moves = candidates(state);
        }
        return moves.get(dice.nextInt(moves.size()));
    }

    /**
     * Cuts the playouts of {@link MonteCarlo} short. After this many moves a playout ends with the {@link #winChance}, as
     * soon as the side to move is not {@linkplain #isThreatened threatened}. With 0, the engine judges all moves of a
     * position at once, and spends its time on those that look best. That suits a good evaluation. This method is
     * asked once, when the engine is built.
     *
     * @return 0 or more; {@link Score#MAX_PLIES} by default, which plays every game to its end
     */
    default int playoutPlies() {
        return Score.MAX_PLIES;
    }

    /**
     * Turns the evaluation into a chance of winning, for a playout that is cut short. A draw counts as half a win.
     *
     * @param state the position
     * @return the chance of the side to move, from 0 to 1. By default it is 0.5 where {@link #evaluate} gives 0, 0.75 at
     *     100 and 0.9 at 400, which suits an evaluation in hundredths of a pawn.
     */
    default double winChance(S state) {
        double lead = evaluate(state);
        return 0.5 + 0.5 * lead / (Math.abs(lead) + 100);
    }
}
