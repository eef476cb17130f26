package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdvisorTest {
    private static final BoardSize SIZE = new BoardSize(5, 4);

    private final ConnectFour state =
            ConnectFour.start(SIZE).play(1).play(1).play(2).play(2);

    @Test
    void givenTimeEveryColumnIsProvenAsByTheRulesAlone() {
        assertThat(new Advisor(SIZE).scoreColumns(state, Limits.none()))
                .containsExactlyInAnyOrderElementsOf(
                        new Minimax<Bitboard, Integer>().analyze(Bitboard.of(state), Limits.none()))
                .startsWith(new ScoredMove<>(3, Score.win(3)));
    }

    @Test
    void withoutTimeWhatIsFarOffIsEstimated() {
        BoardSize wide = new BoardSize(9, 6);
        assertThat(new Advisor(wide).scoreColumns(ConnectFour.start(wide), Limits.nodes(10)))
                .hasSize(9)
                .noneMatch(column -> column.score().isProven());
    }

    @ParameterizedTest
    @CsvSource({
        "44444156666222214, loss in 24; loss in 22; loss in 22; loss in 22; loss in 22; loss in 22",
        "44744443233365373, win in 11; win in 15; win in 3; win in 11; win in 19"
    })
    void aProofFromTheQuickLookIsMadeExact(String moves, String scores) {
        List<ScoredMove<Integer>> columns =
                new Advisor(BoardSize.STANDARD).scoreColumns(after(moves), Limits.nodes(500_000));
        assertThat(columns.stream()
                        .sorted(Comparator.comparing(ScoredMove::move))
                        .map(column -> column.score().toString()))
                .containsExactly(scores.split("; "));
    }

    @Test
    void withoutTimeABoundSaysThatItIsOne() {
        assertThat(new Advisor(BoardSize.STANDARD).scoreColumns(after("44444156666222214"), Limits.nodes(10)))
                .extracting(column -> column.score().toString())
                .contains("loss in at most 24")
                .doesNotContain("loss in 24");
    }

    /** One advisor is kept, as in a game, and gets more nodes each time that it is asked about a position. */
    @Test
    void whateverTheLimitEveryClaimAgreesWithTheSolver() {
        Random random = new Random(2026);
        Advisor advisor = new Advisor(BoardSize.STANDARD);
        Minimax<Bitboard, Integer> solver = Minimax.builder(new Tactics()).build();
        int looseBounds = 0;
        for (int i = 0; i < 60; i++) {
            ConnectFour position = randomPosition(17 + i % 24, random);
            Map<Integer, Score> truth = new HashMap<>();
            solver.analyze(Bitboard.of(position), Limits.none()).forEach(each -> truth.put(each.move(), each.score()));
            for (int nodes : new int[] {1, 100, 3_000}) {
                for (ScoredMove<Integer> column : advisor.scoreColumns(position, Limits.nodes(nodes))) {
                    Score exact = truth.get(column.move());
                    assertThat(agrees(column.score(), exact))
                            .as("%s is really %s in %s", column, exact, position)
                            .isTrue();
                    looseBounds += column.score().plies() > exact.plies() ? 1 : 0;
                }
            }
            assertThat(advisor.scoreColumns(position, Limits.none()))
                    .hasSize(truth.size())
                    .allMatch(column -> column.score().isExact())
                    .allSatisfy(column -> assertThat(column.score()).isEqualTo(truth.get(column.move())));
        }
        assertThat(looseBounds).as("bounds that would be wrong as counts").isPositive();
    }

    @Test
    void aBoardOfAnotherSizeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Advisor(BoardSize.STANDARD).scoreColumns(state, Limits.none()))
                .withMessageContainingAll("7x6", "5x4");
    }

    private static boolean agrees(Score claim, Score exact) {
        if (claim.isExact()) {
            return claim.equals(exact);
        }
        return !claim.isProven()
                || (claim.isWin() == exact.isWin()
                        && claim.isLoss() == exact.isLoss()
                        && claim.plies() >= exact.plies());
    }

    private static ConnectFour after(String moves) {
        ConnectFour position = ConnectFour.start(BoardSize.STANDARD);
        for (int i = 0; i < moves.length(); i++) {
            position = position.play(moves.charAt(i) - '1');
        }
        return position;
    }

    /** Neither side ever plays a move that ends the game, so there are wins at once as well as distant ones. */
    private static ConnectFour randomPosition(int stones, Random random) {
        ConnectFour position = ConnectFour.start(BoardSize.STANDARD);
        for (int i = 0; i < stones; i++) {
            List<ConnectFour> next = position.moves().stream()
                    .map(position::play)
                    .filter(each -> !each.outcome().isOver())
                    .toList();
            if (next.isEmpty()) {
                break;
            }
            position = next.get(random.nextInt(next.size()));
        }
        return position;
    }

    @Test
    void aWinFromTheBookStaysProvenWithNoTimeForAnyColumn() {
        Advisor hurried = new Advisor(BoardSize.STANDARD);
        ConnectFour state = ConnectFour.start(BoardSize.STANDARD);
        for (int move = 0; move < 5; move++) {
            ScoredMove<Integer> best =
                    hurried.scoreColumns(state, Limits.nodes(100)).get(0);
            assertThat(best.score().isWin()).as("move %d", move).isTrue();
            state = state.play(best.move());
            state = state.play(Level.HARD.player(0).choose(state));
        }
    }
}
