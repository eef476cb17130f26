package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;

/** Opens the engines' view of a game to the tests of the internal packages. */
public final class TestGames {
    private TestGames() {}

    public static <S extends GameState<S, M>, M> Game<S, M> rulesOnly() {
        return new CheckedGame<>(new Knowledge<S, M>() {});
    }

    public static Score scoreOf(Answer<?> answer) {
        return Score.of(answer);
    }

    public static Budget unlimited() {
        return LimitSet.NONE.budget();
    }
}
