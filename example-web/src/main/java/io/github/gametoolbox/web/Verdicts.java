package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Score;
import java.util.List;

/** What the engine makes of each move. Unless a win or a loss is exact, its plies are only an upper bound. */
final class Verdicts {
    private Verdicts() {}

    /** For each legal move at the end of the transcript, best first. */
    static <S extends GameState<S, M>, M> List<Json> of(Game<S, M> game, Transcript transcript, Limits limits) {
        S state = game.start();
        for (int button : transcript.thisRound()) {
            state = state.play(game.move(button));
        }
        return game.analyze(state, limits).stream()
                .map(scored -> new Json()
                        .with("button", game.button(scored.move()))
                        .with("kind", kind(scored.score()))
                        .with("exact", scored.score().isExact())
                        .with("plies", scored.score().plies())
                        .with("margin", scored.score().margin()))
                .toList();
    }

    private static String kind(Score score) {
        if (!score.isProven()) {
            return "estimate";
        }
        if (score.isDraw()) {
            return "draw";
        }
        return score.isWin() ? "win" : "loss";
    }
}
