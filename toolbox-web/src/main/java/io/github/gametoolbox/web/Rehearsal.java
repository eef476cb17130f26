package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Session;
import java.util.List;

/**
 * Plays a game at random during the build. So most mistakes in a scene or in the clicks show there, with a stack trace, and
 * not in a visitor's browser.
 */
final class Rehearsal {
    private static final int ROUNDS = 5;
    private static final int MOVES = 200;
    private static final int MOVES_ON_POSTER = 16;

    private Rehearsal() {}

    /** What the element must know before its Workers have started. */
    static <S, M> Json of(WebGame<S, M> game) {
        if (game.rules().seats() > 2) {
            throw new IllegalStateException("A page has one or two seats, but the game has "
                    + game.rules().seats() + ".");
        }
        for (Session<S, M> session = game.session(1);
                session.round() <= Math.max(ROUNDS, game.starts.size());
                session.nextRound()) {
            if (session.current().turn().isOver()) {
                throw new IllegalStateException("The game is over before it starts: "
                        + session.current().state());
            }
            playAtRandom(game, session, MOVES).save();
        }
        boolean isAlone = game.isForOne();
        S poster = game.poster != null
                ? game.poster
                : playAtRandom(game, game.session(1), isAlone ? 0 : MOVES_ON_POSTER)
                        .state();
        return new Json()
                .with("tag", game.tag)
                .with("title", game.title)
                .with("rules", game.rules)
                .with("levels", isAlone ? List.of() : List.copyOf(game.levels().keySet()))
                .with("poster", new Drawing(game.scene.apply(poster), 0).json());
    }

    private static <S, M> Round<S, M> playAtRandom(WebGame<S, M> game, Session<S, M> session, int moves) {
        Dice dice = new Dice(session.round());
        for (int played = 0; ; played++) {
            List<M> legal = session.current().turn().moves();
            View<S, M> view = new View<>(game, session);
            view.rolls();
            view.clicks(legal);
            if (played == moves || legal.isEmpty()) {
                return session.current();
            }
            session.play(legal.get(dice.nextInt(legal.size())));
        }
    }
}
