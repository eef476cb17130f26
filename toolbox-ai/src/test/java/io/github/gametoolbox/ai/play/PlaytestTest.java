package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Kalah;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.Planner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestTest {

    private static Playtest perfect(int sticks) {
        Sticks start = new Sticks(sticks, Side.FIRST);
        return new Arena<>(start).playtest(Players.minimax(start, Limits.none()), 50, 1);
    }

    @Test
    void anAdvantageIsNotHiddenAndAChangeOfRulesShows() {
        assertThat(perfect(10).winShare(0)).isEqualTo(1);
        assertThat(perfect(9).winShare(1)).isEqualTo(1);
        assertThat(perfect(10).wins(0).differsFrom(perfect(9).wins(0))).isTrue();
        assertThat(perfect(10).wins(0).differsFrom(perfect(11).wins(0))).isFalse();
        assertThat(perfect(10).meanMoves()).isEqualTo(7);
    }

    /** The opener's margins are 4, -2 and 0. */
    @Test
    void perfectPlayOfKalahGivesTheSolvedResults() {
        List<Playtest> reports = Stream.of(Kalah.of(3, 2), Kalah.of(2, 2), Kalah.of(3, 1))
                .map(start -> new Arena<>(start).playtest(Players.minimax(start, Limits.none()), 20, 1))
                .toList();
        assertThat(List.of(
                        reports.get(0).winShare(0),
                        reports.get(1).winShare(1),
                        reports.get(2).drawShare()))
                .containsOnly(1.0);
    }

    @Test
    void oneGameThatIsPlayedAgainAndAgainProvesNothing() {
        Playtest same = new Arena<>(new Sticks(5, Side.FIRST)).playtest(sticks -> 1, 500, 1);
        assertThat(same.wins(0).atLeast()).isLessThan(0.5);
        assertThat(same.toString()).contains("All games were the same");
    }

    @Test
    void anUnfinishedGameIsNeitherWonNorDrawn() {
        Playtest cut = new Arena<>(new Sticks(50, Side.FIRST)).withMaxPlies(5).playtest(Player.random(1), 40, 1);
        assertThat(List.of(cut.winShare(0), cut.winShare(1), cut.drawShare())).containsOnly(0.0);
        assertThat(cut.toString()).contains("Unfinished: 100%", "had 5 moves, and a turn 2 choices");
    }

    /** Two moves of two choices make four games. */
    @Test
    void withoutLuckOnlyDifferentGamesCount() {
        Playtest few = new Arena<>(new Sticks(50, Side.FIRST)).withMaxPlies(2).playtest(Player.random(1), 400, 1);
        assertThat(few.unfinished()).isEqualTo(Figure.share(1, 4));
        assertThat(few.toString()).contains("Only 4 of the games were different");
        assertThat(Arena.tabletop(Race.of(2, 1))
                        .playtest(race -> "roll", 400, 1)
                        .wins(0))
                .isEqualTo(Figure.share(1, 400));
    }

    /** No two moves have the same estimate, so a search alone would play one game. */
    @Test
    void movesNearTheBestGiveVariety() {
        Engine<Picks, Integer> engine = Minimax.builder(new Heuristics<Picks, Integer>() {
                    @Override
                    public int evaluate(Picks picks) {
                        return picks.last == 0 ? 0 : picks.last < 3 ? picks.last : 100 + picks.last;
                    }
                })
                .build();
        Playtest report =
                new Arena<>(new Picks(0, 0)).withMaxPlies(3).playtest(Player.of(engine, Limits.depth(1)), 100, 1);
        assertThat(report.toString()).contains("Only 8 of the games were different");
    }

    private record Picks(int made, int last) implements GameState<Picks, Integer> {
        @Override
        public Side turn() {
            return made % 2 == 0 ? Side.FIRST : Side.SECOND;
        }

        @Override
        public List<Integer> moves() {
            return List.of(1, 2, 3, 4, 5);
        }

        @Override
        public Picks play(Integer pick) {
            return new Picks(made + 1, pick);
        }

        @Override
        public Outcome outcome() {
            return Outcome.ONGOING;
        }
    }

    private static Playtest ofSkill(Arena.Tabletop<Race, String> arena, int threads) {
        return arena.playtest(
                (limits, seed) -> limits.equals(Limits.nodes(100)) ? race -> "roll" : Strategy.random(seed),
                100,
                200,
                1,
                threads);
    }

    @Test
    void skillIsTheShareAgainstAQuarterOfTheNodesOnAnyNumberOfThreads() {
        List<Double> progress = new ArrayList<>();
        Arena.Tabletop<Race, String> arena = Arena.tabletop(Race.of(3, 20));
        Playtest report = ofSkill(arena.withProgress(progress::add), 3);
        assertThat(report.skill().orElseThrow().atLeast()).isGreaterThan(0.5);
        assertThat(report.toString())
                .contains("would win 33%, so skill matters.")
                .isEqualTo(ofSkill(arena, 1).toString());
        assertThat(progress).hasSize(200).isSorted().endsWith(1.0);
        assertThat(arena.playtest((limits, seed) -> race -> "roll", 100, 200, 1, 1)
                        .toString())
                .contains("won 33%", "no clear gain");
        assertThat(arena.playtest(race -> "roll", 9, 1).skill()).isEmpty();
    }

    @Test
    void luckSeldomPassesForAChangeOrAnAdvantage() {
        Arena<Sticks, Integer> arena = new Arena<>(new Sticks(40, Side.FIRST));
        List<Playtest> fair = IntStream.range(0, 100)
                .mapToObj(seed -> arena.playtest(Player.random(seed), 100, seed))
                .toList();
        assertThat(fair)
                .filteredOn(report -> report.toString().contains("has an advantage"))
                .hasSizeBetween(1, 10);
        assertThat(IntStream.range(1, 100).mapToObj(at -> fair.get(at).comparedWith(fair.get(at - 1))))
                .filteredOn(words -> !words.equals("No seat's wins changed by more than luck explains."))
                .hasSizeLessThan(6);
        assertThat(perfect(31).comparedWith(fair.get(0)))
                .contains("Wins of seat 0 rose from", "Moves in a game fell")
                .doesNotContain("Draws");
        assertThat(perfect(31).toString()).contains("Seat 0 has an advantage.");
    }

    @Test
    void thePageHasTheSentencesAndAColumnForEachLength(@TempDir Path folder) throws IOException {
        Playtest report = new Arena<>(new Sticks(4, Side.FIRST)).playtest(sticks -> 1, 30, 1);
        report.writePage(folder.resolve("report.html"));
        assertThat(Files.readString(folder.resolve("report.html")))
                .contains(report.toString().split("\n", -1))
                .contains("<title>4: 30 games</title>", "<title>3: 2 choices</title>", "<title>4: 1 choices</title>")
                .doesNotContain("NaN", "Infinity");
    }

    @Test
    void theIntervalsHoldTheSolvedValueNearlyAlways() {
        Race start = Race.of(3, 6);
        Planner<Race, String> planner = Planner.expectimax();
        double truth = planner.analyze(start, Limits.none()).get(0).payoff();
        Strategy<Race, String> best = Strategy.of(planner, Limits.none());
        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed ->
                                Arena.tabletop(start).playtest(best, 60, seed).wins(0)))
                .filteredOn(wins -> truth < wins.atLeast() || truth > wins.atMost())
                .hasSizeBetween(1, 12);
    }
}
