package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalReviewTest {
    private final StringWriter out = new StringWriter();
    private final Sticks seven = new Sticks(7, Side.FIRST);
    private final TerminalGame<Sticks, Integer> game =
            new TerminalGame<>(new Series<>(seven, Players.minimax(seven, Limits.none())));

    private String screen() {
        return out.toString().replace("\r", "");
    }

    private Terminal typing(String lines) {
        return new Terminal(new StringReader(lines), out, true, "Linux", Map.of("TERM", "xterm", "NO_COLOR", "1"));
    }

    @Test
    void aLostRoundIsReviewedFromTheNextWithoutHints() {
        game.play(new StringReader("review\n2\n1\nReview\n"), out);
        assertThat(screen()).containsSubsequence("There is no move to review.", "Computer wins.", """
                Going over 2 moves...
                From move 3 on, the game was lost whatever you played.
                Worst first:
                  Move 1: 2 turned a win into a loss. 1 was better (proven).
                Before move 1:

                [|||||||]

                Back to round 2:
                """);
    }

    @Test
    void aMoveThatTheHintsLeaveOutIsNotCalledGood() {
        Minimax<Sticks, Integer> engine = new Minimax<>();
        game.withHints(state -> engine.analyze(state, Limits.none()).subList(0, 1))
                .play(new StringReader("2\nreview\n"), out);
        assertThat(screen()).contains("The hints leave out 1 of them.").doesNotContain("No move lost");
    }

    /** That an only move lost nothing is proven, even where its worth is a guess. */
    @Test
    void aBadEstimateOfAnOnlyMoveIsNotCalledALostGame() {
        Score guess = Minimax.builder(new Heuristics<Sticks, Integer>() {
                    @Override
                    public int evaluate(Sticks sticks) {
                        return 5;
                    }
                })
                .build()
                .search(new Sticks(40, Side.FIRST), Limits.depth(1))
                .score();
        assertThat(guess.margin()).isNegative();
        Sticks one = new Sticks(1, Side.FIRST);
        Reviewer.<Sticks, Integer>byScores("sticks", state -> List.of(new ScoredMove<>(1, guess)))
                .tell(typing(""), new SeatView<>() {}, Round.of(one).play(1), 0);
        assertThat(screen()).contains("No move lost anything.").doesNotContain("the game was lost");
    }

    @Test
    void aLoneRoundOffersItAtTheEndButOnlyToSomeoneWhoTypes() {
        Planner<Race, String> planner = Planner.expectimax();
        TerminalRound<Race, String> race = new TerminalRound<>(Round.of(Race.of(2, 2), 42))
                .withComputer(1, state -> "roll")
                .withEstimates("your chance to win", state -> planner.analyze(state, Limits.none()));
        race.play(new StringReader("step\nreview\n"), out);
        assertThat(screen()).doesNotContain("review", "Going over");
        race.play(typing("step\nreview\n"));
        assertThat(screen()).contains("by your chance to win:\n  Move 1: step was 0.6944 behind roll (proven).");
    }

    @Test
    void itShowsNothingOfAnotherSeat() {
        Round<Bids, String> round = Round.of(Bids.of(2), 1);
        new TerminalRound<>(round)
                .withComputer(1, state -> state.turn().moves().get(1))
                .withEstimates(state -> {
                    assertThat(state.toString()).doesNotContain(round.moves().get(1));
                    return List.of(new Estimate<>("low2", 1, true), new Estimate<>("high2", 0, true));
                })
                .play(new StringReader("high2\nreview\n"), out);
        assertThat(screen())
                .contains("Going over 1 move...", "high2 was 1 behind low2")
                .doesNotContain("high3", round.moves().get(1));
    }
}
