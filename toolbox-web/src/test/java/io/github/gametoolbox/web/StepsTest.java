package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A game for one, in which a number is counted up step by step and then scored. */
class StepsTest {

    private record Pick(int number) implements TabletopState<Pick, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            return number > 0 ? Turn.over(number) : Turn.of(0, List.of(1, 2, 3));
        }

        @Override
        public Pick play(Integer picked) {
            return new Pick(picked);
        }
    }

    private static final String MORE = "\0step 1";

    private final Referee<Pick, Integer> referee = new Referee<>(game(3), 1);

    private static WebGame<Pick, Integer> game(int most) {
        return WebGame.tabletop("a-pick", new Pick(0), pick -> scene(1, most), (pick, number) -> Clicks.button("Take"));
    }

    private static Scene scene(int number, int most) {
        Scene scene =
                Scene.blank(1, 1).withPlace("die", 0, 0, Look.die(number)).withMove(Clicks.button("Take"), number);
        return number < most ? scene.withStep(Clicks.at("die"), () -> scene(number + 1, most)) : scene;
    }

    @Test
    void aStepChangesOnlyTheSceneAndUndoTakesItBack() {
        String save = referee.session.save();
        assertThat(Games.play(referee, "2")).isFalse();
        assertThat(Games.play(referee, MORE)).isTrue();
        assertThat(referee.view().toString()).contains("shows 2", "\"canUndo\":true");
        assertThat(referee.session.save()).isEqualTo(save);
        referee.undo();
        assertThat(referee.view().toString()).contains("shows 1", "\"canUndo\":false");
    }

    @Test
    void theBestScoreOutlivesWorseRoundsAndAReload() {
        List.of(MORE, MORE, "3").forEach(choice -> Games.play(referee, choice));
        referee.nextRound();
        Games.play(referee, "1");
        String stored = "2 won, 0 drawn, 0 lost; best 3.0";
        assertThat(referee.view().toString()).contains("\"payoff\":1.0", "\"best\":3.0", stored);

        Referee<Pick, Integer> reloaded = new Referee<>(game(3), 1);
        reloaded.resume(referee.session.save(), "1", stored, "");
        assertThat(reloaded.view().toString()).contains("\"best\":3.0");
        reloaded.resetScore();
        assertThat(reloaded.view().toString()).contains("\"best\":\"\"");
    }

    @Test
    void theBuildFindsAnIllegalMoveBehindSomeSteps() {
        assertThat(Games.rehearse(game(3)).toString()).contains("\"hasScore\":true");
        assertThatThrownBy(() -> Games.rehearse(game(4)))
                .hasMessageStartingWith("The scene offers 4, which is no legal move");
    }
}
