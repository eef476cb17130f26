package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.Side;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

/** Each player is made where it is an argument, and no type is named. So half of each test is that it compiles. */
class PlayersTest {
    private final Sticks sticks = new Sticks(5, Side.FIRST);
    private final Race race = Race.of(2, 2);
    private final Limits limits = Limits.nodes(2_000);
    private final StringWriter out = new StringWriter();

    @Test
    void theyPunishAMistakeInASeries() {
        new TerminalGame<>(new Series<>(sticks, Players.minimax(sticks, limits))).play(new StringReader("1\n1\n"), out);
        new TerminalGame<>(new Series<>(sticks, Players.monteCarlo(sticks, limits, 1)))
                .play(new StringReader("1\n2\n"), out);
        assertThat(out.toString())
                .containsSubsequence(
                        "plays 1.", "plays 2.", "Computer wins.", "plays 1.", "plays 1.", "Computer wins.");
    }

    @Test
    void theyChooseTheMovesOfARound() {
        assertThat(Round.of(sticks)
                        .play(Players.minimax(sticks, limits).choose(sticks))
                        .moves())
                .containsExactly(2);
        assertThat(Round.of(race, 1)
                        .play(Players.expectimax(race, limits).choose(race))
                        .moves())
                .startsWith("roll");
    }

    @Test
    void theyTakeSeatsInATerminal() {
        assertThat(new TerminalRound<>(Round.of(sticks))
                        .withComputer(0, Players.monteCarlo(sticks, limits, 1))
                        .withComputer(1, Players.minimax(sticks, limits))
                        .play(new StringReader(""), out)
                        .turn()
                        .payoff(0))
                .isPositive();
        assertThat(new TerminalRound<>(Round.of(race, 1))
                        .withComputer(0, Players.monteCarlo(race, limits, 1))
                        .withComputer(1, Players.expectimax(race, limits))
                        .play(new StringReader(""), out)
                        .moves())
                .startsWith("roll");
    }

    @Test
    void theyBeatWeakPlayersInAnArena() {
        assertThat(new Arena<>(new Sticks(20, Side.FIRST))
                        .play(Players.minimax(sticks, limits), Player.random(1), 40, 1)
                        .eloAtLeast())
                .isPositive();
        assertThat(Arena.tabletop(race)
                        .play(Players.expectimax(race, Limits.none()), state -> "step", 40, 1)
                        .leadAtLeast())
                .isPositive();
        assertThat(Arena.dealt(dice -> Race.of(2, 2 + dice.nextInt(2)))
                        .playInParallel(
                                seed -> Players.monteCarlo(race, limits, seed), seed -> state -> "step", 40, 1, 2)
                        .leadAtLeast())
                .isPositive();
    }

    @Test
    void aSeedReachesTheEngine() {
        Sticks many = new Sticks(200, Side.FIRST);
        for (long seed = 0; seed < 20; seed++) {
            MonteCarlo<Sticks, Integer> engine =
                    MonteCarlo.<Sticks, Integer>builder().seed(seed).build();
            assertThat(Players.monteCarlo(many, limits, seed).choose(many))
                    .isEqualTo(engine.search(many, limits).move());
        }
    }
}
