package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.check.Checker;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearntHeuristicsTest {
    private static final Model<Coins> ROUGH =
            Learner.of(Coins.START, Coins.FEATURES).train(Limits.nodes(4_000));

    @Test
    @SuppressWarnings("unchecked") // A proxy has no type arguments.
    void everyHookButTheEvaluationStaysTheUsers() throws ReflectiveOperationException {
        List<String> asked = new ArrayList<>();
        Heuristics<Coins, Boolean> own = (Heuristics<Coins, Boolean>) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Heuristics.class}, (proxy, method, arguments) -> {
                    asked.add(method.getName());
                    Class<?> type = method.getReturnType();
                    return type == int.class ? (Object) 0 : type == boolean.class ? (Object) false : null;
                });
        Heuristics<Coins, Boolean> both = Model.heuristics(ROUGH, own);
        List<String> others = new ArrayList<>();
        for (Method hook : Heuristics.class.getMethods()) {
            if (!Set.of("evaluate", "fineEvaluation", "winChance", "playoutPlies")
                    .contains(hook.getName())) {
                hook.invoke(both, new Object[hook.getParameterCount()]);
                others.add(hook.getName());
            }
        }
        both.evaluate(Coins.START);
        both.winChance(Coins.START);
        assertThat(both.playoutPlies()).isZero();
        assertThat(asked).isNotEmpty().isEqualTo(others);
    }

    @Test
    void aRoughModelMakesNoProofFalse() {
        Heuristics<Coins, Boolean> learnt = Model.heuristics(ROUGH);
        Checker.check(Coins.START, learnt, 20, 1);
        Score truth = new Minimax<Coins, Boolean>().solve(Coins.START).score();
        assertThat(IntStream.range(0, 100)
                        .parallel()
                        .mapToObj(step -> Minimax.builder(learnt)
                                .build()
                                .search(Coins.START, Limits.nodes(30L * step))
                                .score())
                        .filter(Score::isExact))
                .isNotEmpty()
                .containsOnly(truth);
    }
}
