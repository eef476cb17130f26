package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;

/** Scores that are proven but not exact, which otherwise only a search makes. */
public final class Bounds {
    private Bounds() {}

    public static Score lossInAtMost(int plies) {
        return Score.of(new Answer<>(-Scores.win(plies), Proof.UPPER, List.of(1)));
    }
}
