package io.github.gametoolbox.gallery.liars;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Equilibrium;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.gallery.internal.Launcher;
import java.util.Comparator;
import java.util.List;

/** Liar's dice in the terminal, round after round, against a computer that bluffs. */
public final class Main {
    private static final String RULES = """
            Each of you has one die under a cup. Bid on both dice: 2x5 says that there are
            at least two fives. Sixes are wild. Then raise the face or the count, or call
            liar. The bidder wins if the bid is true, and otherwise the caller.
            """;

    /** Nodes and not time, so that a slow machine plays as well as a fast one. */
    static final Limits EFFORT = Limits.nodes(30_000_000);

    private Main() {}

    public static void main(String[] args) {
        System.out.println(RULES);
        Equilibrium<LiarsDice, Move> mix = Launcher.showingProgress(
                "Working out how often to bluff", () -> Equilibrium.of(LiarsDice.START, EFFORT, 1));
        System.out.printf("You open. With best play you win about %.0f%% of rounds.%n", 50 + 50 * mix.payoff(0));

        int[] wins = new int[2];
        for (Turn<Move> end = playRound(mix); end.isOver(); end = playRound(mix)) {
            wins[end.payoff(0) > 0 ? 0 : 1]++;
            System.out.printf("Score: you %d, the computer %d. The dice are rolled again.%n", wins[0], wins[1]);
        }
    }

    /** The last turn, which is not over if the person has quit. */
    private static Turn<Move> playRound(Equilibrium<LiarsDice, Move> mix) {
        long seed = System.nanoTime();
        return new TerminalRound<>(Round.of(LiarsDice.START, seed))
                .withComputer(1, Strategy.of(mix, seed + 1))
                .withView(new LiarsView())
                .withRules(RULES)
                .withEstimates("how often in 100 the computer would play it in your place", game -> hints(mix, game))
                .play()
                .turn();
    }

    /**
     * Whoever always plays the same move is easy to read, so a hint gives percentages in place of payoffs. They are rough after a
     * bid that the mix itself would never have made.
     */
    static List<Estimate<Move>> hints(Equilibrium<LiarsDice, Move> mix, LiarsDice game) {
        return game.turn().moves().stream()
                .map(move -> new Estimate<>(move, Math.rint(100 * mix.chance(game, move)), false))
                .filter(hint -> hint.payoff() > 0)
                .sorted(Comparator.comparingDouble(hint -> -hint.payoff()))
                .toList();
    }
}
