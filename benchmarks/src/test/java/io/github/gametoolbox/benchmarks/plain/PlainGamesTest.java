package io.github.gametoolbox.benchmarks.plain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.check.Perft;
import io.github.gametoolbox.gallery.losalamos.LosAlamos;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.GridText;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlainGamesTest {
    @Test
    void perftGivesTheKnownCounts() {
        assertPerft(Ataxx.START, 16, 256, 6_460, 155_888);
        assertPerft(Breakthrough.START, 22, 484, 11_132, 256_036);
        assertPerft(Clobber.START, 112, 11_848, 1_182_276);
        assertPerft(Reversi.START, 4, 12, 56, 244, 1_396, 8_200);
        assertPerft(LosAlamos.START, 10, 100, 1_212, 14_332, 191_846);
        assertPerft(LinesOfAction.START, 36, 1_244, 44_952);
        assertPerft(Hex.START, 81, 81 * 80);
        assertPerft(Pentago.START, 36 * 8, 36 * 8 * 35 * 8);
    }

    @Test
    void allPassTheChecker() {
        Checker.check(Ataxx.START, Ataxx.EVALUATION, 5, 1);
        Checker.check(Breakthrough.START, Breakthrough.EVALUATION, 5, 1);
        Checker.check(Clobber.START, Clobber.EVALUATION, 5, 1);
        Checker.check(Reversi.START, Reversi.EVALUATION, 5, 1);
        Checker.check(LosAlamos.START, Material.LOS_ALAMOS, 5, 1);
        Checker.check(LinesOfAction.START, LinesOfAction.EVALUATION, 5, 1);
        Checker.check(Hex.START, Hex.EVALUATION, 5, 1);
        Checker.check(Pentago.START, Pentago.EVALUATION, 5, 1);
    }

    @Test
    void hexJoinsAlongOneDiagonalOnly() {
        assertEquals(Outcome.win(Side.FIRST), new Hex(stones("..x\nox.\nxo."), Side.SECOND).outcome());
        assertEquals(Outcome.ONGOING, new Hex(stones("x..\nox.\n.ox"), Side.SECOND).outcome());
        assertEquals(Outcome.win(Side.SECOND), new Hex(stones("xx.\nooo\nx.."), Side.FIRST).outcome());
    }

    @Test
    void ataxxIsDrawnAfterAHundredPliesWithoutAClone() {
        Ataxx late = new Ataxx(Ataxx.START.board(), Side.FIRST, 99);
        GridPosition corner = new GridPosition(0, 0);
        assertEquals(
                Outcome.DRAW, late.play(new Step(corner, corner.plus(2, 0))).outcome());
        assertEquals(
                Outcome.ONGOING,
                late.play(new Step(corner.plus(1, 0), corner.plus(1, 0))).outcome());
    }

    @Test
    void pentagoIsWonBeforeTheTurn() {
        Pentago game = new Pentago(stones("xxxx..\n......\n......\noo....\noo....\n......"), Side.FIRST);
        assertEquals(
                Outcome.win(Side.FIRST),
                game.play(new Pentago.Move(new GridPosition(4, 0), 0, true)).outcome());
    }

    @Test
    void eachSeatSeesItsOwnPiecesFirst() {
        assertEquals(1, Ataxx.FEATURES.of(Ataxx.START, 0)[0]);
        assertEquals(2, Ataxx.FEATURES.of(Ataxx.START, 1)[0]);
        assertEquals(8, LosAlamos.FEATURES.of(LosAlamos.START, 0)[0]);
        assertEquals(3, LosAlamos.FEATURES.of(LosAlamos.START, 1)[0]);
    }

    private static Grid2D<Stone> stones(String picture) {
        return GridText.parse(picture, Map.of(".", Stone.EMPTY, "x", Stone.FIRST, "o", Stone.SECOND));
    }

    private static <S extends GameState<S, M>, M> void assertPerft(S start, int... counts) {
        for (int plies = 1; plies <= counts.length; plies++) {
            assertEquals(counts[plies - 1], Perft.lines(start, plies), start.getClass() + " at " + plies);
        }
    }
}
