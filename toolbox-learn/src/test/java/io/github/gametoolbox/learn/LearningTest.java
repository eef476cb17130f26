package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is learnt of small games, against what an exact search knows. */
class LearningTest {
    private static final Model<Noughts> NOUGHTS = Noughts.LEARNER.train(Limits.nodes(200_000));

    /** A tug of war in which a side pulls, slips or waits. Whoever is about to lose can hold on for ever. */
    private record Tug(int rope, Side turn) implements GameState<Tug, Integer> {
        @Override
        public List<Integer> moves() {
            return List.of(-1, 0, 1);
        }

        @Override
        public Tug play(Integer pull) {
            return new Tug(rope + (turn == Side.FIRST ? pull : -pull), turn.other());
        }

        @Override
        public Outcome outcome() {
            return Math.abs(rope) < 3 ? Outcome.ONGOING : Outcome.win(rope > 0 ? Side.FIRST : Side.SECOND);
        }
    }

    @Test
    void oneMoveAheadIsEnoughToHoldPerfectPlayAtTicTacToe() {
        Player<Noughts, GridPosition> learnt =
                Player.of(Minimax.builder(Model.heuristics(NOUGHTS)).build(), Limits.depth(1));
        Player<Noughts, GridPosition> perfect = Player.of(new Minimax<Noughts, GridPosition>(), Limits.none());
        assertThat(new Arena<>(Noughts.START)
                        .withOpeningPlies(1)
                        .play(learnt, perfect, 40, 1)
                        .scoreCard()
                        .draws())
                .isEqualTo(40);
    }

    @Test
    void monteCarloIsStrongerWithAModelThanWithPlayouts() {
        MonteCarlo<Noughts, GridPosition> learnt =
                MonteCarlo.builder(Model.heuristics(NOUGHTS)).build();
        Limits few = Limits.nodes(100);
        assertThat(new Arena<>(Noughts.START)
                        .withOpeningPlies(1)
                        .play(Player.of(learnt, few), Player.of(new MonteCarlo<Noughts, GridPosition>(), few), 200, 1)
                        .eloAtLeast())
                .isPositive();
    }

    @Test
    void withPointsAndExtraTurnsTheEvaluationIsTheLead() {
        Model<Coins> model = Learner.of(Coins.START, Coins.FEATURES).train(Limits.nodes(300_000));
        Minimax<Coins, Boolean> exact = new Minimax<>();
        for (Coins game = Coins.START;
                !game.outcome().isOver();
                game = game.play(exact.solve(game).move())) {
            assertThat(Model.heuristics(model).evaluate(game))
                    .as("%s", game)
                    .isCloseTo(exact.solve(game).score().margin(), within(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 1e6", "2, 1", "2, 1e-6", "3, 100"})
    void withDiceThePayoffsAreLearntInTheirOwnUnit(int seats, double prize) {
        Dash start = Dash.of(seats, prize);
        Model<Dash> model = Learner.tabletop(start, Dash.FEATURES).train(Limits.nodes(500_000));
        Planner<Dash, String> exact = Planner.expectimax();
        double value = exact.analyze(start, Limits.nodes(2_000_000)).get(0).payoff();
        assertThat(model.payoff(start, 0)).isCloseTo(value, within(0.05 * prize));
        for (Planner<Dash, String> planner :
                List.<Planner<Dash, String>>of(Planner.expectimax(model), Planner.monteCarlo(1, model))) {
            assertThat(Arena.tabletop(start)
                            .play(Strategy.of(planner, Limits.nodes(20)), Strategy.random(1), 300, 1)
                            .leadAtLeast())
                    .isGreaterThan(0.1 * prize);
        }
    }

    @Test
    void endlessPlayIsWorthADraw() {
        Model<Tug> model = Learner.of(
                        new Tug(0, Side.FIRST), (game, seat) -> new int[] {2 + (seat == 0 ? game.rope : -game.rope)})
                .train(Limits.nodes(300_000));
        assertThat(model.payoff(new Tug(0, Side.FIRST), 0)).isCloseTo(0, within(0.2));
        assertThat(model.payoff(new Tug(2, Side.SECOND), 0)).isCloseTo(0, within(0.2));
        assertThat(model.payoff(new Tug(2, Side.FIRST), 0)).isGreaterThan(0.7);
    }

    @Test
    void aBoardMayHaveOtherNumbersAfterIt() {
        Features<Coins> onABoard = (game, seat) -> {
            int[] all = Coins.FEATURES.of(game, seat);
            return new int[] {all[0] % 2, all[0] / 2, all[1] % 2, all[1] / 2, all[2], all[3]};
        };
        Model<Coins> model = Learner.of(Coins.START, onABoard).withBoard(2, 2).train(Limits.nodes(300_000));
        assertThat(Model.heuristics(model).evaluate(Coins.START))
                .isCloseTo(
                        new Minimax<Coins, Boolean>().solve(Coins.START).score().margin(), within(1));
    }
}
