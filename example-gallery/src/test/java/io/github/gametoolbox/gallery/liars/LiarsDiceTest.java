package io.github.gametoolbox.gallery.liars;

import static io.github.gametoolbox.gallery.liars.Move.LIAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.tabletop.Equilibrium;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.gallery.liars.Move.Bid;
import io.github.gametoolbox.gallery.liars.Move.Roll;
import org.junit.jupiter.api.Test;

class LiarsDiceTest {
    static LiarsDice rolled(int first, int second) {
        return LiarsDice.START.play(new Roll(first)).play(new Roll(second));
    }

    private static boolean openerWins(LiarsDice game) {
        return game.play(LIAR).turn().payoff(0) > 0;
    }

    @Test
    void theRulesPassTheChecker() {
        Checker.checkTabletop(LiarsDice.START, 200, 1);
    }

    @Test
    void bidsRiseByFaceAndThenByCountAndMovesKeepTheTextsThatSavesHold() {
        assertThat(LiarsDice.START.turn().moves()).hasToString("[roll-1, roll-2, roll-3, roll-4, roll-5, roll-6]");
        assertThat(rolled(2, 3).turn().moves()).hasSize(12).doesNotContain(LIAR);
        assertThat(rolled(2, 3).play(new Bid(1, 4)).turn().moves())
                .hasToString("[1x5, 1x6, 2x1, 2x2, 2x3, 2x4, 2x5, 2x6, liar]");
        assertThat(rolled(2, 3).play(new Bid(2, 6)).turn().moves()).containsExactly(LIAR);
    }

    @Test
    void theBidderWinsIfAtLeastSoManyDiceShowTheFace() {
        assertThat(openerWins(rolled(3, 3).play(new Bid(1, 3)))).isTrue();
        assertThat(openerWins(rolled(2, 3).play(new Bid(2, 3)))).isFalse();
        assertThat(openerWins(rolled(2, 3).play(new Bid(1, 2)).play(new Bid(1, 3))))
                .isFalse();
        assertThat(openerWins(rolled(2, 3).play(new Bid(1, 2)).play(new Bid(1, 4))))
                .isTrue();
    }

    @Test
    void aSixCountsAsAnyFaceButNoOtherFaceAsASix() {
        assertThat(openerWins(rolled(6, 3).play(new Bid(2, 3)))).isTrue();
        assertThat(openerWins(rolled(6, 3).play(new Bid(2, 6)))).isFalse();
    }

    @Test
    void theOtherDieIsSecretUntilTheCall() {
        assertThat(rolled(2, 3).guess(0, new Dice(1))).isEqualTo(rolled(2, 5).guess(0, new Dice(1)));
        LiarsDice called = rolled(2, 3).play(new Bid(1, 2)).play(LIAR);
        assertThat(called.guess(0, new Dice(1))).isEqualTo(called);
    }

    @Test
    void aBestReplyGainsLittleAgainstTheComputer() {
        Equilibrium<LiarsDice, Move> mix = Equilibrium.of(LiarsDice.START, Main.EFFORT, 1);

        assertThat(mix.bestReplyGain(0).orElseThrow()).isLessThan(0.01);
        assertThat(mix.bestReplyGain(1).orElseThrow()).isLessThan(0.01);
        assertThat(mix.payoff(0)).isCloseTo(-7.0 / 258, within(0.002));
        assertThat(Main.hints(mix, rolled(1, 2).play(new Bid(1, 1)).play(new Bid(2, 5))))
                .as("with a one, two fives cannot be true")
                .containsExactly(new Estimate<>(LIAR, 100, false));
    }
}
