package io.github.gametoolbox.gallery.backgammon;

import static io.github.gametoolbox.gallery.backgammon.Board.BAR;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackgammonTest {
    @Test
    void theRulesKeepTheirContract() {
        Checker.checkTabletop(Backgammon.START, 10, 1);
    }

    @ParameterizedTest
    @CsvSource({"6, 5, 7", "2, 1, 15", "1, 1, 42"})
    void theFirstRollsHaveTheirKnownNumbersOfPlays(int first, int second, int plays) {
        assertThat(LegalPlays.of(Board.START, 0, new Roll(first, second))).hasSize(plays);
    }

    @Test
    void theHigherDieOfTheOpeningRollBegins() {
        assertThat(Backgammon.START.turn().moves()).hasSize(30);
        assertThat(Backgammon.START.play(new Roll(4, 2)).turn().seat()).isZero();
        assertThat(Backgammon.START.play(new Roll(2, 4)).turn().seat()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"14, 24, 1", "15, 18, 2", "15, 19, 3", "15, 25, 3"})
    void aLoserWithNothingOffPaysDoubleOrTriple(int left, int point, double points) {
        Board end = Board.of(List.of(), Collections.nCopies(left, point));
        assertThat(new Backgammon(end, 1, null).turn().payoffs()).containsExactly(points, -points);
    }

    @Property(tries = 30, seed = "1")
    void thePlaysAreThoseOfTryingEveryOrderAndEachCanBeTypedBackwards(@ForAll long seed) {
        Strategy<Backgammon, Move> random = Strategy.random(seed);
        for (Round<Backgammon, Move> round = Round.of(Backgammon.START, seed);
                !round.turn().isOver(); ) {
            Backgammon game = round.state();
            List<Move> plays = game.turn().moves();
            assertThat(plays.stream().map(play -> game.play(play).board()))
                    .containsExactlyInAnyOrderElementsOf(plainBoards(game.board(), game.seat(), game.roll()));
            Move play = random.choose(game);
            String backwards = Stream.of(play.toString().split(" ", -1)).reduce("", (text, part) -> part + " " + text);
            assertThat(TypedPlay.find(game, plays, backwards)).isEqualTo(play);
            round = round.play(play);
        }
    }

    private static Set<Board> plainBoards(Board board, int seat, Roll roll) {
        int high = Math.max(roll.first(), roll.second());
        int low = Math.min(roll.first(), roll.second());
        Set<Board> byHigh = steps(Set.of(board), seat, high);
        Set<Board> byLow = steps(Set.of(board), seat, low);
        Set<Board> byTwo = steps(byHigh, seat, low);
        byTwo.addAll(steps(byLow, seat, high));
        Set<Board> byThree = roll.isDouble() ? steps(byTwo, seat, high) : Set.of();
        return Stream.of(steps(byThree, seat, high), byThree, byTwo, byHigh, byLow)
                .filter(boards -> !boards.isEmpty())
                .findFirst()
                .orElse(Set.of(board));
    }

    private static Set<Board> steps(Set<Board> boards, int seat, int pips) {
        Set<Board> next = new HashSet<>();
        for (Board board : boards) {
            int last = board.last(seat);
            for (int from = last; from >= (last == BAR ? BAR : 1); from--) {
                int to = from - pips;
                boolean isOpen = to > 0 ? board.enemies(seat, to) < 2 : last <= Board.HOME && (to == 0 || from == last);
                if (board.count(seat, from) > 0 && isOpen) {
                    next.add(board.step(seat, from, Math.max(0, to)));
                }
            }
        }
        return next;
    }

    @ParameterizedTest
    @CsvSource({"3, 1, 8/5 6/5", "4, 2, 8/4 6/4", "6, 1, 13/7 8/7"})
    void theModelHasFoundTheClassicOpenings(int first, int second, String play) {
        Planner<Backgammon, Move> planner = Planner.expectimax(Learnt.model());
        assertThat(planner.bestMove(Backgammon.START.play(new Roll(first, second)), Limits.depth(1)))
                .hasToString(play);
    }

    @Test
    void theModelIsSmall() {
        assertThat(Learnt.model().save()).hasSizeLessThan(1_000_000);
    }
}
