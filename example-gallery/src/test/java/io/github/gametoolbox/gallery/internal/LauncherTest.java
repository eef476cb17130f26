package io.github.gametoolbox.gallery.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.gallery.pig.Pig;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class LauncherTest {
    @Test
    void aPlannerGivesHintsAndPlaysTheOtherSeat() {
        Planner<Pig, Pig.Move> planner = Planner.expectimax();
        SeatView<Pig, Pig.Move> view = new SeatView<>() {};
        StringWriter screen = new StringWriter();

        Launcher.againstPlanner(Round.of(Pig.to(10), 1), view, planner, Limits.none(), "your chance to win")
                .play(new StringReader("h\nhold\n"), screen);

        assertThat(screen.toString())
                .containsSubsequence(
                        "Best first, by your chance to win:", "ROLL: 0.7094", "HOLD: ", "Player 2 plays ROLL.");
    }
}
