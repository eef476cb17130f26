package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownGamesTest {

    @ParameterizedTest
    @CsvSource({"1,3,6", "2,2,-2", "2,4,-12", "3,1,0", "3,2,4", "3,3,2", "4,1,2", "4,2,6", "6,1,2", "6,2,10"})
    void kalahHasItsKnownMargins(int pits, int seeds, int margin) {
        Kalah start = Kalah.of(pits, seeds);
        SearchResult<Integer> result = new Minimax<Kalah, Integer>().solve(start);
        assertThat(result.score()).isEqualTo(Score.points(margin)).isEqualTo(Oracle.playOut(start, result.line()));
    }

    @Test
    void theDistanceToAWinSurvivesTheTable() {
        Minimax<Nim, Integer> ai = new Minimax<>();
        for (int sticks : new int[] {21, 9, 30, 21}) {
            SearchResult<Integer> result = ai.solve(Nim.of(sticks, 3));
            assertThat(result.move()).isEqualTo(sticks % 4);
            assertThat(result.score()).isEqualTo(Score.win(1 + sticks / 4 * 2));
        }
    }

    @Test
    void theLastMoverMayLose() {
        Minimax<Nim, Integer> ai = new Minimax<>();
        assertThat(ai.solve(new Nim(1, 3, true, Side.FIRST)).score()).isEqualTo(Score.loss(1));
        assertThat(ai.solve(new Nim(21, 3, true, Side.FIRST)).score()).isEqualTo(Score.loss(11));
        assertThat(ai.solve(new Nim(20, 3, true, Side.FIRST)).move()).isEqualTo(3);
    }

    @Test
    void aGameOfTenThousandPliesNeedsNoStack() {
        Nim start = Nim.of(10_000, 1);
        SearchResult<Integer> result = new Minimax<Nim, Integer>().solve(start);
        assertThat(result.score()).isEqualTo(Score.loss(10_000));
        assertThat(result.line()).hasSize(10_000);
        for (Limits limits : List.of(Limits.none(), Limits.depth(10_000), Limits.time(Duration.ofDays(1)))) {
            assertThat(new Minimax<Nim, Integer>().search(start, limits).score())
                    .isEqualTo(result.score());
            assertThat(new Minimax<Nim, Integer>().analyze(start, limits))
                    .containsExactly(new ScoredMove<>(1, result.score()));
        }
        assertThat(new Minimax<Nim, Integer>()
                        .search(start, Limits.depth(9_999))
                        .score()
                        .isProven())
                .isFalse();
    }

    @Tag("slow")
    @Test
    void aLongGameWithChoicesIsSolvedToThePly() {
        Nim start = Nim.of(20_001, 3);
        SearchResult<Integer> result = new Minimax<Nim, Integer>().solve(start);
        assertThat(result.score()).isEqualTo(Score.win(10_001)).isEqualTo(Oracle.playOut(start, result.line()));
    }

    @Tag("slow")
    @Test
    void theLongestGameIsSolvedAndOnePlyMoreIsRefused() {
        Minimax<Nim, Integer> used = new Minimax<>();
        assertThat(used.prove(Nim.of(Score.MAX_PLIES, 1)).score()).isEqualTo(Score.loss(Score.MAX_PLIES));
        Nim tooLong = Nim.of(Score.MAX_PLIES + 1, 1);
        for (Limits limits : List.of(Limits.nodes(10_000_000), Limits.depth(5))) {
            assertThat(used.search(tooLong, limits).score().isProven()).isFalse();
            assertThat(used.analyze(tooLong, limits))
                    .noneMatch(move -> move.score().isProven());
        }
        for (int sticks : new int[] {Score.MAX_PLIES + 1, Integer.MAX_VALUE}) {
            for (Minimax<Nim, Integer> ai : List.of(used, new Minimax<Nim, Integer>())) {
                assertThatIllegalStateException()
                        .isThrownBy(() -> ai.solve(Nim.of(sticks, 1)))
                        .withMessageContainingAll("100000 plies", "Limits.depth");
            }
        }
    }

    @Test
    void statesThatNeverEqualEachOtherAreStillSolved() {
        assertThat(new Minimax<Stranger, Integer>()
                        .solve(new Stranger(Kalah.of(3, 2), new Object()))
                        .score())
                .isEqualTo(Score.points(4));
    }

    @Test
    void equalHashCodesAreNotTrusted() {
        assertThat(new Minimax<Colliding, Integer>()
                        .solve(new Colliding(Kalah.of(3, 3)))
                        .score())
                .isEqualTo(Score.points(2));
    }

    @Test
    void hashCodesDecideNeitherMovesNorEvictions() {
        SearchResult<Integer> plain = Minimax.<Kalah, Integer>builder()
                .tableBytes(20_000)
                .seed(5)
                .build()
                .solve(Kalah.of(3, 3));
        SearchResult<Integer> colliding = Minimax.<Colliding, Integer>builder()
                .tableBytes(20_000)
                .seed(5)
                .build()
                .solve(new Colliding(Kalah.of(3, 3)));
        assertThat(colliding).isEqualTo(plain);
    }

    @Test
    void aQuickWinIsFoundInAGameTooLargeToSolve() {
        assertThat(new Minimax<Wander, Integer>()
                        .solve(new Wander(3, 0, Side.FIRST))
                        .score())
                .isEqualTo(Score.win(5));
    }

    @Tag("slow")
    @Test
    void tooManyRepeatingStatesAreRefusedWithAdvice() {
        Minimax<Wander, Integer> ai = new Minimax<>();
        Wander hopeless = new Wander(-1, 0, Side.FIRST);
        assertThatIllegalStateException()
                .isThrownBy(() -> ai.solve(hopeless))
                .withMessageContainingAll("Positions repeat", "512000", "search()", "tableMegabytes");
        assertThat(ai.search(hopeless, Limits.depth(6)).score().isProven()).isFalse();
    }

    /** The first side wins by playing 0 until {@code left} is used up. Other moves wander among countless places. */
    private record Wander(int left, long place, Side turn) implements GameState<Wander, Integer> {
        @Override
        public List<Integer> moves() {
            return List.of(1, 2, 3, 0);
        }

        @Override
        public Wander play(Integer move) {
            boolean counts = move == 0 && turn == Side.FIRST && left > 0;
            return new Wander(counts ? left - 1 : left, move <= 1 ? place : 2 * place + move, turn.other());
        }

        @Override
        public Outcome outcome() {
            return left == 0 ? Outcome.win(Side.FIRST) : Outcome.ONGOING;
        }
    }

    private record Stranger(Kalah game, Object identity) implements GameState<Stranger, Integer> {
        @Override
        public Side turn() {
            return game.turn();
        }

        @Override
        public List<Integer> moves() {
            return game.moves();
        }

        @Override
        public Stranger play(Integer move) {
            return new Stranger(game.play(move), new Object());
        }

        @Override
        public Outcome outcome() {
            return game.outcome();
        }
    }

    private record Colliding(Kalah game) implements GameState<Colliding, Integer> {
        @Override
        public Side turn() {
            return game.turn();
        }

        @Override
        public List<Integer> moves() {
            return game.moves();
        }

        @Override
        public Colliding play(Integer move) {
            return new Colliding(game.play(move));
        }

        @Override
        public Outcome outcome() {
            return game.outcome();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Colliding that && game.equals(that.game);
        }

        @Override
        public int hashCode() {
            return 7;
        }
    }
}
