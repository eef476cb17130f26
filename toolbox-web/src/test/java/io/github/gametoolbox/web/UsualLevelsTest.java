package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.learn.Learner;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that names no levels and no verdicts gets them from its rules. Of four matches, only taking one wins. */
class UsualLevelsTest {

    private record Seated(Games.Nim nim) implements TabletopState<Seated, Integer> {
        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<Integer> turn() {
            return Rules.of(nim).turn(nim);
        }

        @Override
        public Seated play(Integer taken) {
            return new Seated(nim.play(taken));
        }
    }

    @Test
    void aGameOfTwoSides() {
        check(Games.nim(), "\"name\":\"1\",\"kind\":\"win\",\"exact\":true");
    }

    @Test
    void theHighestEstimateIsALikelyWinAndNoNumber() {
        Minimax<Games.Nim, Integer> sure = Minimax.builder(new Knowledge<Games.Nim, Integer>() {
                    @Override
                    public int evaluate(Games.Nim nim) {
                        return -Score.MAX_MARGIN;
                    }
                })
                .build();
        assertThat(Verdicts.fromScores(sure::analyze)
                        .now()
                        .apply(Round.of(new Games.Nim(40, Side.FIRST)), Limits.depth(1)))
                .hasSize(2)
                .allMatch(verdict -> verdict.toString().contains("\"kind\":\"likely\""));
    }

    @Test
    void aTabletopGame() {
        Seated start = new Seated(new Games.Nim(4, Side.FIRST));
        check(
                WebGame.tabletop("a-nim", start, nim -> Games.ROW, (nim, taken) -> Clicks.button("Take " + taken)),
                "\"name\":\"1\",\"kind\":\"payoff\",\"exact\":true,\"plies\":0,\"margin\":1.0");
    }

    @Test
    void aLearnerGivesLevelsAndVerdictsOnceItHasAModelThatFits(@TempDir Path project) throws IOException {
        Games.Nim start = new Games.Nim(4, Side.FIRST);
        Learner<Games.Nim> learner = Learner.of(start, (nim, seat) -> new int[] {nim.matches()});
        WebGame<Games.Nim, Integer> game = Games.nim().withLearner(learner, "nim/nim.model");
        assertThat(game.levels().keySet()).containsExactly("easy", "medium", "hard");

        Path classes = Files.createDirectories(project.resolve("target/classes"));
        Files.createDirectories(project.resolve("src/main"));
        Files.createFile(classes.resolve("Page.class"));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            assertThatThrownBy(() -> Coach.prepare(game.model, null, "Page", loader))
                    .hasMessageContainingAll("no model nim/nim.model", "mvn package -Dtrain=1");
            assertThatThrownBy(() -> Coach.prepare(game.model, "true", "Page", loader))
                    .hasMessageContaining("Give the minutes");

            Files.write(
                    Files.createDirectory(classes.resolve("nim")).resolve("nim.model"),
                    learner.train(Limits.nodes(20_000)).save());
            Coach.prepare(game.model, null, "Page", loader);
            ShippedModel<Games.Nim> changed = new ShippedModel<>(
                    Learner.of(start, (nim, seat) -> new int[] {nim.matches() + 1}), "nim/nim.model");
            assertThatThrownBy(() -> Coach.prepare(changed, null, "Page", loader))
                    .hasMessageContainingAll("does not fit", "other features", "mvn package -Dtrain=1");

            Coach.prepare(changed, "0.001", "Page", loader);
            assertThat(project.resolve("src/main/resources/nim/nim.model"))
                    .hasSameBinaryContentAs(classes.resolve("nim/nim.model"));
        }
    }

    private static <S> void check(WebGame<S, Integer> game, String best) {
        Round<S, Integer> round = game.session(7).current();
        assertThat(game.levels().keySet()).containsExactly("beginner", "easy", "medium", "hard");
        assertThat(game.levels().values()).allMatch(level -> level.apply(1).choose(round.state()) == 1);
        assertThat(game.verdicts
                        .get()
                        .now()
                        .apply(round, Limits.nodes(1_000))
                        .get(0)
                        .toString())
                .contains(best);
    }
}
