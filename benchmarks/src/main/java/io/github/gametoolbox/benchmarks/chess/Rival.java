package io.github.gametoolbox.benchmarks.chess;

import static io.github.gametoolbox.benchmarks.duel.RivalTable.LOWER;
import static io.github.gametoolbox.benchmarks.duel.RivalTable.UPPER;

import io.github.gametoolbox.benchmarks.duel.RivalTable;
import io.github.gametoolbox.benchmarks.duel.Thinker;
import java.util.List;
import java.util.Optional;

/**
 * A chess search as one writes it by hand, on the same states and heuristics as the toolbox. It has iterative deepening with
 * aspiration windows, principal variation search, a table that is kept between moves, quiescence, killers, history, null
 * move, late move reductions and check extensions. A position that has been seen before, in the game or on the line, is a
 * draw. A node is one move or pass, as in the toolbox.
 */
final class Rival implements Thinker<Chess, Move> {
    static final int MAX_PLY = 128;

    private static final int MATE = 30_000;
    private static final int LEAST_MATE = MATE - MAX_PLY;
    private static final int WINDOW = 30;
    private static final int NODES_BETWEEN_CLOCKS = 32;

    /** By depth and by the number of moves tried, both up to 63. */
    private static final int[][] REDUCTIONS = new int[64][64];

    static {
        for (int depth = 1; depth < 64; depth++) {
            for (int tried = 1; tried < 64; tried++) {
                REDUCTIONS[depth][tried] = (int) (0.75 + StrictMath.log(depth) * StrictMath.log(tried) / 2.25);
            }
        }
    }

    private final ChessHeuristics heuristics = new ChessHeuristics();
    private final RivalTable table = new RivalTable();
    private final RivalOrder order = new RivalOrder(heuristics);
    private final long maxNodes;
    private final long maxNanos;

    private long started;
    private long nodes;
    private boolean stopped;
    private Move choice = new Move(0, 0, Pieces.NONE);

    Rival(long maxNodes, long maxNanos) {
        this.maxNodes = maxNodes;
        this.maxNanos = maxNanos;
    }

    @Override
    public void forget() {
        table.clear();
        order.clear();
    }

    @Override
    public Thought<Move> think(Chess state) {
        started = System.nanoTime();
        nodes = 0;
        stopped = false;
        table.nextMove();
        order.nextMove();
        List<Move> moves = state.moves();
        int known = RivalTable.move(table.find(state.board().hash()));
        choice = RivalOrder.pick(moves, order.ranks(state, moves, known, 0), 0);
        int finished = 0;
        int score = 0;
        while (!stopped && finished < MAX_DEPTH && 2 * (MATE - Math.abs(score)) > finished) {
            score = aspire(state, finished + 1, score);
            finished += stopped ? 0 : 1;
        }
        return new Thought<>(choice, finished, nodes);
    }

    private int aspire(Chess state, int depth, int guess) {
        int width = depth < 4 ? 2 * MATE : WINDOW;
        int alpha = Math.max(guess - width, -MATE);
        int beta = Math.min(guess + width, MATE);
        while (true) {
            int score = search(state, depth, alpha, beta, 0, false);
            if (stopped || (score > alpha && score < beta)) {
                return score;
            }
            width *= 2;
            if (score <= alpha) {
                alpha = Math.max(score - width, -MATE);
            } else {
                beta = Math.min(score + width, MATE);
            }
        }
    }

    /** Books one node, unless a limit is reached. From then on, scores mean nothing and are not kept. */
    private boolean spend() {
        stopped |= nodes >= maxNodes || (nodes % NODES_BETWEEN_CLOCKS == 0 && System.nanoTime() - started >= maxNanos);
        nodes += stopped ? 0 : 1;
        return !stopped;
    }

    private int search(Chess state, int plainDepth, int alpha, int beta, int ply, boolean mayPass) {
        if (state.outcome().isOver()) {
            return state.outcome().isDraw() ? 0 : ply - MATE;
        } else if (ply > 0 && state.isRepeat()) {
            return 0;
        } else if (ply >= MAX_PLY - 1) {
            return heuristics.evaluate(state);
        } else if (MATE - ply - 1 <= alpha) {
            return alpha;
        }
        int depth = state.isCheck() && ply > 0 && plainDepth >= 0 ? plainDepth + 1 : plainDepth;
        boolean nullWindow = beta - alpha == 1;
        long entry = table.find(state.board().hash());
        int known = shifted(RivalTable.score(entry), -ply);
        if (ply > 0
                && (nullWindow || depth <= 0)
                && RivalTable.depth(entry) >= depth
                && ((RivalTable.is(LOWER, entry) && known >= beta)
                        || (RivalTable.is(UPPER, entry) && known <= alpha))) {
            return known;
        }
        if (depth <= 0) {
            return quiesce(state, alpha, beta, ply, entry);
        }
        if (mayPass && nullWindow && depth >= 2 && Math.abs(beta) < LEAST_MATE && heuristics.evaluate(state) >= beta) {
            Optional<Chess> passed = heuristics.pass(state);
            if (passed.isPresent() && spend()) {
                int score = -search(passed.get(), Math.max(0, depth - 3 - depth / 4), -beta, -alpha, ply + 1, false);
                if (score >= beta) {
                    return score < LEAST_MATE ? score : beta;
                }
            }
        }
        return searchMoves(state, depth, alpha, beta, ply, entry);
    }

    private int searchMoves(Chess state, int depth, int alpha, int beta, int ply, long entry) {
        List<Move> moves = state.moves();
        int bestMove = ply == 0 ? choice.code() : RivalTable.move(entry);
        int[] ranks = order.ranks(state, moves, bestMove, ply);
        int best = -MATE;
        for (int tried = 0; tried < ranks.length && best < beta && spend(); tried++) {
            Move move = RivalOrder.pick(moves, ranks, tried);
            Chess next = state.play(move);
            int floor = Math.max(alpha, best);
            int reduction = 0;
            if (depth >= 3 && tried >= 2 && ranks[tried] < RivalOrder.KILLER && !state.isCheck() && !next.isCheck()) {
                int usual = REDUCTIONS[Math.min(depth, 63)][Math.min(tried, 63)];
                reduction = Math.min(depth - 2, beta - alpha > 1 ? usual - 1 : usual);
            }
            int score = tried == 0
                    ? -search(next, depth - 1, -beta, -floor, ply + 1, true)
                    : scout(next, depth - 1, reduction, floor, beta, ply + 1);
            if (stopped) {
                break;
            }
            best = Math.max(best, score);
            if (score > floor) {
                bestMove = move.code();
                choice = ply == 0 ? move : choice;
            }
            if (score >= beta) {
                order.cutOff(state, moves, tried, depth, ply);
            }
        }
        return remember(state, best, bestMove, depth, alpha, beta, ply);
    }

    /** Scores a later move for its mover: first with a null window and less depth, and in full only if it looks better. */
    private int scout(Chess next, int depth, int reduction, int alpha, int beta, int ply) {
        int score = -search(next, depth - reduction, -alpha - 1, -alpha, ply, true);
        if (score > alpha && reduction > 0) {
            score = -search(next, depth, -alpha - 1, -alpha, ply, true);
        }
        return score > alpha && score < beta ? -search(next, depth, -beta, -alpha, ply, true) : score;
    }

    /** Tries the noisy moves, or in check every move until one escapes mate and then only the noisy ones. */
    private int quiesce(Chess state, int alpha, int beta, int ply, long entry) {
        int best = state.isCheck() ? -MATE : heuristics.evaluate(state);
        if (best >= beta) {
            return best;
        }
        List<Move> moves = state.isCheck() ? state.moves() : state.legalMoves().noisy();
        int bestMove = RivalTable.move(entry);
        int[] ranks = order.ranks(state, moves, bestMove, ply);
        for (int tried = 0; tried < ranks.length && best < beta; tried++) {
            Move move = RivalOrder.pick(moves, ranks, tried);
            if ((best > -LEAST_MATE && ranks[tried] <= RivalOrder.KILLER + 1) || !spend()) {
                break;
            }
            int floor = Math.max(alpha, best);
            int score = -search(state.play(move), -1, -beta, -floor, ply + 1, false);
            best = Math.max(best, score);
            bestMove = score > floor ? move.code() : bestMove;
        }
        return RivalTable.depth(entry) > 0 ? best : remember(state, best, bestMove, 0, alpha, beta, ply);
    }

    private int remember(Chess state, int score, int move, int depth, int alpha, int beta, int ply) {
        if (!stopped) {
            int bounds = (score > alpha ? LOWER : 0) | (score < beta ? UPPER : 0);
            table.store(state.board().hash(), shifted(score, ply), move, depth, bounds);
        }
        return score;
    }

    /** The table counts the distance to a mate from its own position, and the search from the root. */
    private static int shifted(int score, int plies) {
        return Math.abs(score) < LEAST_MATE ? score : score + Integer.signum(score) * plies;
    }
}
