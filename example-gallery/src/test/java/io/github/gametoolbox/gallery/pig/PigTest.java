package io.github.gametoolbox.gallery.pig;

import static io.github.gametoolbox.gallery.pig.Pig.Move.FIVE;
import static io.github.gametoolbox.gallery.pig.Pig.Move.HOLD;
import static io.github.gametoolbox.gallery.pig.Pig.Move.ONE;
import static io.github.gametoolbox.gallery.pig.Pig.Move.ROLL;
import static io.github.gametoolbox.gallery.pig.Pig.Move.SIX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class PigTest {
    @Test
    void theRulesPassTheChecker() {
        Checker.checkTabletop(Pig.to(20));
    }

    @Test
    void holdingBanksThePipsAndAOneLosesThem() {
        Pig five = Pig.to(11).play(ROLL).play(FIVE);
        assertThat(five.play(HOLD)).isEqualTo(new Pig(11, 1, 0, 5, 0, false));
        assertThat(five.play(ROLL).play(ONE)).isEqualTo(new Pig(11, 1, 0, 0, 0, false));
        assertThat(five.play(ROLL).play(SIX).turn().payoffs()).containsExactly(1, 0);
    }

    /** Neller and Presser's equations for the chance of the player to move, swept until they hold. */
    private static double openersChance(int goal) {
        double[][][] chance = new double[goal][goal][goal];
        for (int sweep = 0; sweep < 200; sweep++) {
            for (int own = goal - 1; own >= 0; own--) {
                for (int other = goal - 1; other >= 0; other--) {
                    for (int stake = goal - 1 - own; stake >= 0; stake--) {
                        double roll = 1 - chance[other][own][0];
                        for (int pips = 2; pips <= 6; pips++) {
                            roll += own + stake + pips >= goal ? 1 : chance[own][other][stake + pips];
                        }
                        chance[own][other][stake] = Math.max(roll / 6, 1 - chance[other][own + stake][0]);
                    }
                }
            }
        }
        return chance[0][0][0];
    }

    @Test
    void thePlannerSolvesPigTo25() {
        Estimate<Pig.Move> best = Planner.<Pig, Pig.Move>expectimax()
                .analyze(Pig.to(25), Limits.none())
                .get(0);
        assertThat(best.move()).isEqualTo(ROLL);
        assertThat(best.isExact()).isTrue();
        assertThat(best.payoff()).isCloseTo(openersChance(25), within(1e-9));
    }

    @Test
    void aPersonPlaysItToTheEnd() {
        StringWriter screen = new StringWriter();
        new TerminalRound<>(Round.of(Pig.to(10), 1))
                .withComputer(1, pig -> HOLD)
                .withView(new PigView())
                .play(new StringReader("b\n" + "r\n".repeat(40)), screen);
        assertThat(screen.toString()).contains("r to roll", "The computer holds.", "The die shows", "You win!");
    }
}
