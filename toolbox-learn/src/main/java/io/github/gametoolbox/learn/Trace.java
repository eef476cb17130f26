package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.learn.Playout.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What could be seen of one game, ply by ply. If no game of some rules and features looks like that, they are other ones.
 *
 * @param deal the seed of the dice that made the start
 * @param marks for each state, a hash of its features, who moves, how many moves there are and their weights, or of its
 *     payoffs. Saved models hold them, so they must stay as they are.
 * @param hints for each state, the index of the move that led to it. That move is only tried first, since the order of the
 *     moves may differ from run to run.
 */
@SuppressWarnings("ArrayRecordComponent") // Traces are never compared.
record Trace(int deal, int[] marks, char[] hints) {
    /** Where features hide much, many games look alike. The search gives up after so many moves for each ply, on average. */
    private static final int MOST_TRIES_A_PLY = 500;

    enum Replay {
        POSSIBLE,
        IMPOSSIBLE,
        UNDECIDED
    }

    /** A state on the way of the search, and how many of its moves have been tried. */
    private static final class Fork<S, M> {
        final S state;
        final List<M> moves;
        int tried;

        Fork(S state, List<M> moves) {
            this.state = state;
            this.moves = moves;
        }
    }

    private record Visit<S>(int ply, S state) {}

    /** The first games, up to so many games and plies. The last may be cut short. */
    static <S> List<Trace> of(List<Game<S>> games, Rules<S, ?> rules, Features<S> features, int mostGames, int plies) {
        List<Trace> traces = new ArrayList<>();
        int left = plies;
        for (int i = 0; i < Math.min(games.size(), mostGames) && left > 0; i++) {
            Game<S> game = games.get(i);
            int length = Math.min(left, game.plies().size());
            Trace trace = new Trace(game.deal(), new int[length], new char[length]);
            for (int ply = 0; ply < length; ply++) {
                S state = game.state(ply);
                trace.marks[ply] = looks(rules, features, state) << 16 | choices(rules, state);
                trace.hints[ply] = (char) game.plies().get(ply).move();
            }
            traces.add(trace);
            left -= length;
        }
        return traces;
    }

    /** Looks for a game with these marks, depth first. With the moves in their old order, that is one move for each ply. */
    <S, M> Replay replay(Rules<S, M> rules, Features<S> features, Meter meter) {
        S start = rules.start(new Dice(deal));
        if (!fits(0, rules, features, start)) {
            return Replay.IMPOSSIBLE;
        }
        Deque<Fork<S, M>> path = new ArrayDeque<>();
        Set<Visit<S>> visited = new HashSet<>();
        path.push(fork(rules, start));
        long tries = (long) MOST_TRIES_A_PLY * marks.length;
        while (!path.isEmpty() && path.size() < marks.length) {
            Fork<S, M> fork = path.element();
            int ply = path.size();
            if (fork.tried == fork.moves.size()) {
                path.pop();
            } else if (--tries < 0) {
                return Replay.UNDECIDED;
            } else {
                meter.spend();
                S next = rules.play(fork.state, fork.moves.get((hints[ply] + fork.tried++) % fork.moves.size()));
                if (fits(ply, rules, features, next) && visited.add(new Visit<>(ply, next))) {
                    path.push(fork(rules, next));
                }
            }
        }
        return path.isEmpty() ? Replay.IMPOSSIBLE : Replay.POSSIBLE;
    }

    private static <S, M> Fork<S, M> fork(Rules<S, M> rules, S state) {
        Turn<M> turn = rules.turn(state);
        return new Fork<>(state, turn.isOver() ? List.of() : turn.moves());
    }

    /** Listing the moves may be slow, so it comes last. */
    private <S> boolean fits(int ply, Rules<S, ?> rules, Features<S> features, S state) {
        return marks[ply] >>> 16 == looks(rules, features, state) && (marks[ply] & 0xFFFF) == choices(rules, state);
    }

    /** The upper half of a mark. A payoff counts as a float, since its last bits may differ between platforms. */
    private static <S> int looks(Rules<S, ?> rules, Features<S> features, S state) {
        double[] payoffs = rules.payoffs(state);
        long hash = payoffs == null ? rules.mover(state) : -2;
        for (int seat = 0; seat < rules.seats(); seat++) {
            hash = payoffs == null
                    ? Hashes.of(hash, Viewer.numbers(features, state, seat, 0))
                    : Hashes.of(hash, Float.floatToIntBits((float) payoffs[seat] + 0f));
        }
        return (int) (hash >>> 48);
    }

    /** The lower half of a mark. It is a sum, so the order of the moves does not matter. */
    private static <S, M> int choices(Rules<S, M> rules, S state) {
        Turn<M> turn = rules.turn(state);
        if (!turn.isChance()) {
            return turn.isOver() ? 0 : turn.moves().size() & 0xFFFF;
        }
        long sum = 0;
        for (M outcome : turn.moves()) {
            sum += Hashes.of(0, turn.weight(outcome));
        }
        return (int) (sum >>> 48);
    }
}
