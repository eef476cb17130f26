package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import org.junit.jupiter.api.Test;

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
    void aTabletopGame() {
        Seated start = new Seated(new Games.Nim(4, Side.FIRST));
        check(
                WebGame.tabletop("a-nim", start, nim -> Games.ROW, (nim, taken) -> Clicks.button("Take " + taken)),
                "\"name\":\"1\",\"kind\":\"payoff\",\"exact\":true,\"plies\":0,\"margin\":1.0");
    }

    private static <S> void check(WebGame<S, Integer> game, String best) {
        Round<S, Integer> round = game.session(7).current();
        assertThat(game.levels().keySet()).containsExactly("beginner", "easy", "medium", "hard");
        assertThat(game.levels().values()).allMatch(level -> level.apply(1).choose(round.state()) == 1);
        assertThat(game.verdicts.of(round, Limits.nodes(1_000)).get(0).toString())
                .contains(best);
    }
}
