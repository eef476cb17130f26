package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Session;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Does the searching, as the opponent or as the analyst. It follows the referee by loading its saves. */
final class Adviser<S, M> {
    private final WebGame<S, M> game;
    private final Session<S, M> session;
    private String level = "";
    private @Nullable Verdicts<S, M> verdicts;

    Adviser(WebGame<S, M> game) {
        this.game = game;
        session = game.session(0);
    }

    /** The name of the computer's move. */
    String think(String wantedLevel, String save) {
        session.load(save);
        if (!wantedLevel.equals(level)) {
            level = wantedLevel;
            // The referee knows which of them are people, and asks only for the others.
            for (int player = 0; player < game.rules().seats(); player++) {
                session.setComputer(player, Objects.requireNonNull(game.levels().get(level)));
            }
        }
        List<M> legal = session.current().turn().moves();
        return MoveNames.of(legal).get(legal.indexOf(session.computersMove()));
    }

    List<Json> judge(String save, Limits limits) {
        session.load(save);
        if (verdicts == null) {
            verdicts = game.verdicts.get();
        }
        return verdicts.of(session.current(), limits);
    }
}
