package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.check.Checker;
import java.util.function.ToIntFunction;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    private static Knowledge<Kalah, Integer> evaluating(ToIntFunction<Kalah> evaluation) {
        return new Knowledge<>() {
            @Override
            public int evaluate(Kalah state) {
                return evaluation.applyAsInt(state);
            }
        };
    }

    private static int leadOfFirst(Kalah state) {
        int size = state.holes().size();
        return state.holes().get(size / 2 - 1) - state.holes().get(size - 1);
    }

    private static int lead(Kalah state) {
        return state.turn() == Side.FIRST ? leadOfFirst(state) : -leadOfFirst(state);
    }

    @org.junit.jupiter.api.Tag("slow")
    @ParameterizedTest
    @CsvSource({"3,2,100", "3,3,100", "6,4,50"})
    void aWrongSignIsFoundInKalah(int pits, int seeds, int games) {
        Kalah start = Kalah.of(pits, seeds);
        assertThatThrownBy(() -> Checker.check(start, evaluating(state -> -lead(state)), games, 0))
                .hasMessageContaining("evaluate() has the wrong sign:");
        assertThatThrownBy(() -> Checker.check(start, evaluating(state -> leadOfFirst(state)), games, 0))
                .hasMessageContaining("wrong sign when SECOND is to move");
    }

    /** Each is noise of some size, plus a constant, a liking for one side, and little or nothing of the true lead. */
    @Tag("slow")
    @Property(seed = "2", tries = 30, edgeCases = EdgeCasesMode.NONE)
    void aPoorEvaluationRaisesNoAlarm(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 3) int seeds,
            @ForAll @IntRange(max = 30) int noise,
            @ForAll @IntRange(min = -5, max = 5) int constant,
            @ForAll @IntRange(min = -5, max = 5) int liking,
            @ForAll @IntRange(max = 1) int sense) {
        Knowledge<Kalah, Integer> poor = evaluating(state -> {
            int luck = new Dice(seed + state.holes().hashCode()).nextInt(2 * noise + 1) - noise;
            return luck + constant + (state.turn() == Side.FIRST ? liking : -liking) + sense * lead(state);
        });
        assertThatNoException().isThrownBy(() -> Checker.check(Kalah.of(3, seeds), poor, 40, seed));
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
