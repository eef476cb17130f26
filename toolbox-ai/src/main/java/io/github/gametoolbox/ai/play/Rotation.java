package io.github.gametoolbox.ai.play;

import java.util.Objects;
import java.util.concurrent.CancellationException;

/** The games of an arena: one strategy takes each seat in turn, and another has the rest. */
final class Rotation<S, M> {
    private final Strategy<S, M> player;
    private final Strategy<S, M> opponent;
    private final int maxPlies;

    Rotation(Strategy<S, M> player, Strategy<S, M> opponent, int maxPlies) {
        this.player = Objects.requireNonNull(player, "player");
        this.opponent = Objects.requireNonNull(opponent, "opponent");
        this.maxPlies = maxPlies;
    }

    /** Plays random moves, and stops short of one that would end the game. */
    static <S, M> Round<S, M> opening(Round<S, M> start, int plies, RandomPlayer<S, M> random) {
        Round<S, M> round = start;
        for (int ply = 0; ply < plies && !round.turn().isOver(); ply++) {
            Round<S, M> next = round.play(random.choose(round.state()));
            if (next.turn().isOver()) {
                break;
            }
            round = next;
        }
        return round;
    }

    /** Plays to the end or to the limit of plies, with the player in the given seat. */
    Round<S, M> game(Round<S, M> opening, int seat) {
        Round<S, M> round = opening;
        for (int ply = 0; ply < maxPlies && !round.turn().isOver(); ply++) {
            boolean playersTurn = round.turn().seat() == seat;
            M move = (playersTurn ? player : opponent).choose(round.state());
            // An interrupted engine answers at once, and such moves must not count.
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The thread was interrupted before the match was over.");
            }
            if (move == null || !round.turn().moves().contains(move)) {
                throw new IllegalStateException("The " + (playersTurn ? "player" : "opponent") + " chose " + move
                        + ", which is not a legal move in: " + round.state());
            }
            round = round.play(move);
        }
        return round;
    }

    /** Adds the games of one opening to a standing. With one seat, the opponent plays a game of its own. */
    Standing addSet(Standing standing, Round<S, M> opening) {
        int seats = opening.seats();
        double[] own = new double[seats];
        double[] others = new double[seats];
        int cutOff = 0;
        for (int seat = 0; seat < seats; seat++) {
            Round<S, M> end = game(opening, seat);
            if (!end.turn().isOver()) {
                cutOff++;
                continue;
            }
            own[seat] = end.turn().payoff(seat);
            for (int other = 0; other < seats; other++) {
                others[seat] += other == seat ? 0 : end.turn().payoff(other) / (seats - 1);
            }
        }
        if (seats == 1) {
            Round<S, M> end = game(opening, 1);
            others[0] = end.turn().isOver() ? end.turn().payoff(0) : 0;
            cutOff += end.turn().isOver() ? 0 : 1;
        }
        return standing.after(own, others, cutOff);
    }
}
