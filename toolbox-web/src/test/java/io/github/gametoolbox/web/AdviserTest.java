package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Session;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdviserTest {
    private final WebGame<Games.Nim, Integer> game = WebGame.of(
            "a-nim", new Games.Nim(10, Side.FIRST), nim -> Games.ROW, (nim, taken) -> Clicks.button("Take " + taken));
    private final Session<Games.Nim, Integer> referee = game.session(7);

    @Test
    void aProvenWinStaysProvenWithNoTimeToProveItAgain() {
        Adviser<Games.Nim, Integer> analyst = new Adviser<>(game);
        assertThat(analyst.judge(referee.save(), Limits.nodes(100_000)).get(0).toString())
                .contains("\"name\":\"1\",\"kind\":\"win\"");
        referee.play(1);
        referee.play(1);
        assertThat(new Adviser<>(game)
                        .judge(referee.save(), Limits.nodes(1))
                        .get(0)
                        .toString())
                .contains("estimate");
        assertThat(analyst.judge(referee.save(), Limits.nodes(1)).get(0).toString())
                .contains("\"name\":\"2\",\"kind\":\"win\"");
    }

    @Test
    void theOpponentKeepsItsStrategyForARound() {
        List<Long> made = new ArrayList<>();
        Adviser<Games.Nim, Integer> opponent = new Adviser<>(game.withLevel("only", seed -> {
            made.add(seed);
            return nim -> 1;
        }));
        for (int move = 0; move < 3; move++) {
            referee.play(1);
            referee.play(Integer.valueOf(opponent.think("only", referee.save())));
        }
        assertThat(made).hasSize(1);
        referee.nextRound();
        opponent.think("only", referee.save());
        assertThat(made).hasSize(2);
    }
}
