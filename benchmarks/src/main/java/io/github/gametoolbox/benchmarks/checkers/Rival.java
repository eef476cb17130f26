package io.github.gametoolbox.benchmarks.checkers;

import static io.github.gametoolbox.benchmarks.checkers.Board.MAX_PLY;
import static io.github.gametoolbox.benchmarks.duel.RivalTable.LOWER;
import static io.github.gametoolbox.benchmarks.duel.RivalTable.UPPER;

import io.github.gametoolbox.benchmarks.duel.RivalTable;
import io.github.gametoolbox.benchmarks.duel.Thinker;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.Move;
import java.util.Arrays;

/**
 * A checkers search as one writes it by hand. It makes and undoes moves on one {@link Board}, and allocates nothing at a
 * node. It has iterative deepening, principal variation search, a table that is kept between moves, killers and history.
 * Jumps are searched past the depth limit, and an only move costs no depth. A position that comes twice on the line is a
 * draw. A node is one move, as in the toolbox.
 */
final class Rival implements Thinker<Checkers, Move> {
    private static final int WIN = 30_000;
    private static final int LEAST_WIN = WIN - MAX_PLY;
    private static final int NODES_BETWEEN_CLOCKS = 128;
    private static final int MAX_MOVES = 128;
    private static final int KILLER = 1 << 30;

    private final RivalTable table = new RivalTable();
    private final long[][] movesByPly = new long[MAX_PLY][MAX_MOVES];
    private final int[][] ranksByPly = new int[MAX_PLY][MAX_MOVES];
    private final int[] killers = new int[MAX_PLY];
    private final int[] history = new int[2 * 4_096];
    private final long maxNodes;
    private final long maxNanos;

    private Board board = new Board(Checkers.START);
    private long started;
    private long nodes;
    private boolean stopped;
    private long choice;

    Rival(long maxNodes, long maxNanos) {
        this.maxNodes = maxNodes;
        this.maxNanos = maxNanos;
    }

    @Override
    public void forget() {
        table.clear();
        Arrays.fill(killers, 0);
        Arrays.fill(history, 0);
    }

    @Override
    public Thought<Move> think(Checkers state) {
        started = System.nanoTime();
        nodes = 0;
        stopped = false;
        board = new Board(state);
        table.nextMove();
        Arrays.setAll(history, index -> history[index] / 2);
        choice = 0;
        int finished = 0;
        int score = 0;
        while (!stopped && finished < MAX_DEPTH && WIN - Math.abs(score) > finished) {
            score = search(finished + 1, -WIN, WIN, 0);
            finished += stopped ? 0 : 1;
        }
        Move move = state.moves().stream()
                .filter(legal -> choice == 0 || Board.code(legal) == choice)
                .findFirst()
                .orElseThrow();
        return new Thought<>(move, finished, nodes);
    }

    /** Books one node, unless a limit is reached. From then on, scores mean nothing and are not kept. */
    private boolean spend() {
        stopped |= nodes >= maxNodes || (nodes % NODES_BETWEEN_CLOCKS == 0 && System.nanoTime() - started >= maxNanos);
        nodes += stopped ? 0 : 1;
        return !stopped;
    }

    private int search(int depth, int alpha, int beta, int ply) {
        int jumps = board.jumps(movesByPly[ply]);
        if (jumps == 0 && !board.canStep()) {
            return ply - WIN;
        } else if (board.isOutOfTime() || board.isRepeat()) {
            return 0;
        } else if ((depth <= 0 && jumps == 0) || ply == MAX_PLY - 1) {
            return board.evaluate();
        }
        long entry = depth > 0 ? table.find(board.hash()) : 0;
        int known = shifted(RivalTable.score(entry), -ply);
        if (beta - alpha == 1
                && RivalTable.depth(entry) >= depth
                && ((RivalTable.is(LOWER, entry) && known >= beta)
                        || (RivalTable.is(UPPER, entry) && known <= alpha))) {
            return known;
        }
        int count = jumps > 0 ? jumps : board.steps(movesByPly[ply]);
        return searchMoves(
                count, ply == 0 && choice != 0 ? Board.ends(choice) : RivalTable.move(entry), depth, alpha, beta, ply);
    }

    private int searchMoves(int count, int tableMove, int depth, int alpha, int beta, int ply) {
        rank(count, tableMove, ply);
        int below = count == 1 ? depth : depth - 1;
        int bestMove = tableMove;
        int best = -WIN;
        for (int tried = 0; tried < count && best < beta && spend(); tried++) {
            long move = pick(tried, count, ply);
            int floor = Math.max(alpha, best);
            board.make(move);
            int score = -search(below, tried == 0 ? -beta : -floor - 1, -floor, ply + 1);
            if (tried > 0 && score > floor && score < beta) {
                score = -search(below, -beta, -floor, ply + 1);
            }
            board.undo(move);
            if (stopped) {
                break;
            }
            best = Math.max(best, score);
            if (score > floor) {
                bestMove = Board.ends(move);
                choice = ply == 0 ? move : choice;
            }
            if (score >= beta && Board.captures(move) == 0) {
                learn(tried, depth, ply);
            }
        }
        if (!stopped && depth > 0) {
            int bounds = (best > alpha ? LOWER : 0) | (best < beta ? UPPER : 0);
            table.store(board.hash(), shifted(best, ply), bestMove, depth, bounds);
        }
        return best;
    }

    /** The table's move first. Then the longest jumps, or else the killer and the other steps by their history. */
    private void rank(int count, int tableMove, int ply) {
        for (int index = 0; index < count; index++) {
            long move = movesByPly[ply][index];
            int rank;
            if (Board.ends(move) == tableMove) {
                rank = KILLER + 1;
            } else if (Board.captures(move) > 0) {
                rank = Board.captures(move);
            } else {
                rank = Board.ends(move) == killers[ply] ? KILLER : history[slot(move)];
            }
            ranksByPly[ply][index] = rank;
        }
    }

    /** Swaps the best of the moves from {@code next} on into that place. Most nodes need only the first few. */
    private long pick(int next, int count, int ply) {
        long[] moves = movesByPly[ply];
        int[] ranks = ranksByPly[ply];
        int best = next;
        for (int index = next + 1; index < count; index++) {
            best = ranks[index] > ranks[best] ? index : best;
        }
        long move = moves[best];
        moves[best] = moves[next];
        ranks[best] = ranks[next];
        moves[next] = move;
        return move;
    }

    /** Rewards a step that cut the search off, and marks down those that were tried before it. */
    private void learn(int cutter, int depth, int ply) {
        long[] moves = movesByPly[ply];
        killers[ply] = Board.ends(moves[cutter]);
        for (int index = 0; index <= cutter; index++) {
            history[slot(moves[index])] += index == cutter ? depth * depth : -depth * depth;
        }
    }

    private int slot(long move) {
        return (board.blackToMove() ? 0 : 4_096) + Board.ends(move);
    }

    /** The table counts the distance to a win from its own position, and the search from the root. */
    private static int shifted(int score, int plies) {
        return Math.abs(score) < LEAST_WIN ? score : score + Integer.signum(score) * plies;
    }
}
