package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;
import java.util.function.Supplier;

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

    /** Players of its own for each opening, so that no game depends on another. */
    static <S, M> Supplier<Rotation<S, M>> anew(
            LongFunction<? extends Strategy<S, M>> player,
            LongFunction<? extends Strategy<S, M>> opponent,
            int maxPlies,
            long seed) {
        SplitMix seeds = new SplitMix(SplitMix.mix(~seed));
        return () -> new Rotation<>(player.apply(seeds.nextLong()), opponent.apply(seeds.nextLong()), maxPlies);
    }

    /** Plays to the end or to the limit of plies, with the player in the given seat. */
    Round<S, M> game(Round<S, M> opening, int seat) {
        Round<S, M> round = opening;
        for (int ply = 0; ply < maxPlies && !round.turn().isOver(); ply++) {
            boolean playersTurn = round.turn().seat() == seat;
            M move = playersTurn ? round.choiceOf(player, "player") : round.choiceOf(opponent, "opponent");
            // An interrupted engine answers at once, and such moves must not count.
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The thread was interrupted before the match was over.");
            }

            round = round.play(move);
        }
        return round;
    }

    /** The games of one opening. With one seat, the opponent plays a game of its own. */
    Standing set(Round<S, M> opening) {
        List<Standing.Game> games = new ArrayList<>();
        for (int seat = 0; seat < opening.seats(); seat++) {
            Round<S, M> end = game(opening, seat);
            double[] payoffs = payoffs(end);
            int unfinished = end.turn().isOver() ? 0 : 1;
            if (opening.seats() == 1) {
                Round<S, M> rival = game(opening, 1);
                payoffs = new double[] {payoffs[0], payoffs(rival)[0]};
                unfinished += rival.turn().isOver() ? 0 : 1;
            }
            games.add(result(payoffs, seat, unfinished));
        }
        return new Standing(games);
    }

    private static double[] payoffs(Round<?, ?> end) {
        return end.turn().isOver() ? end.turn().payoffs() : new double[end.seats()];
    }

    private static Standing.Game result(double[] payoffs, int seat, int unfinished) {
        double own = payoffs[seat];
        double others = 0;
        for (int other = 0; other < payoffs.length; other++) {
            others += other == seat ? 0 : payoffs[other] / (payoffs.length - 1);
        }
        boolean isBeaten = Arrays.stream(payoffs).anyMatch(payoff -> payoff > own);
        long level = Arrays.stream(payoffs).filter(payoff -> payoff == own).count();
        return new Standing.Game(own, others, isBeaten ? 0 : 1.0 / level, unfinished);
    }
}
