package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThatNoException;

import io.github.gametoolbox.ai.check.Checker;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CheckerOnGeneratedGamesTest {
    /** The evaluation is noise, the candidates leave moves out, and unequal states share keys. */
    @Tag("slow")
    @Property(seed = "1", tries = 60, edgeCases = EdgeCasesMode.NONE)
    void trueKnowledgeRaisesNoAlarm(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 80) int places,
            @ForAll boolean cycles,
            @ForAll @IntRange(max = Hooks.ALL) int hooks) {
        GraphGame game = cycles ? GraphGame.cyclic(seed, places) : GraphGame.acyclic(seed, places);
        assertThatNoException().isThrownBy(() -> Checker.check(game, new Hooks(Oracle.scores(game), hooks), 5, seed));
    }

    @org.junit.jupiter.api.Tag("slow")
    @Test
    void longAndMisereGamesAndExtraTurnsRaiseNoAlarm() {
        assertThatNoException().isThrownBy(() -> {
            Checker.check(Nim.of(10_000, 1), new Knowledge<>() {}, 2, 0);
            Checker.check(new Nim(21, 3, true, Side.SECOND));
            Checker.check(Kalah.of(3, 2));
        });
    }
}
