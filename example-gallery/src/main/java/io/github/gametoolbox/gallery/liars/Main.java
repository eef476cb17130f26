package io.github.gametoolbox.gallery.liars;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Equilibrium;
import io.github.gametoolbox.ai.tabletop.Turn;

/** Liar's dice in the terminal, round after round, against a computer that bluffs. */
public final class Main {
    /** Nodes and not time, so that a slow machine plays as well as a fast one. */
    static final Limits EFFORT = Limits.nodes(30_000_000);

    private Main() {}

    public static void main(String[] args) {
        System.out.println("""
                Each of you has one die under a cup. Bid on both dice: 2x5 says that there are
                at least two fives. Sixes are wild. Then raise the face or the count, or call
                liar. The bidder wins if the bid is true, and otherwise the caller.

                Working out how often to bluff, which takes a few seconds...""");
        Equilibrium<LiarsDice, Move> mix = Equilibrium.of(LiarsDice.START, EFFORT, 1);
        Strategy<LiarsDice, Move> computer = Strategy.of(mix, System.nanoTime());
        System.out.printf("You open. With best play you win about %.0f%% of rounds.%n", 50 + 50 * mix.payoff(0));

        int[] wins = new int[2];
        for (Turn<Move> end = playRound(computer); end.isOver(); end = playRound(computer)) {
            wins[end.payoff(0) > 0 ? 0 : 1]++;
            System.out.printf("Score: you %d, the computer %d. The dice are rolled again.%n", wins[0], wins[1]);
        }
    }

    /** The last turn, which is not over if the person has quit. */
    private static Turn<Move> playRound(Strategy<LiarsDice, Move> computer) {
        return new TerminalRound<>(Round.of(LiarsDice.START, System.nanoTime()))
                .withComputer(1, computer)
                .withView(new LiarsView())
                .play()
                .turn();
    }
}
