package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/**
 * Plays a game during the build. So most mistakes in a scene or in the clicks show there, with a stack trace, and not in a
 * visitor's browser.
 *
 * <p>Random play seldom gets to a promotion or a rare card. So it prefers a move to a position that it has seldom reached, and
 * then one that it has seldom  made.
 */
final class Rehearsal<S, M> {
    private static final int FEWEST_ROUNDS = 5;
    private static final int MOVES_OF_A_ROUND = 400;
    private static final int MOVES_ON_POSTER = 16;

    /** Further rounds are played until so many legal moves have been looked at. */
    private static final int MOVES_TO_LOOK_AT = 100_000;

    private final WebGame<S, M> game;
    private final Rules<S, M> rules;
    private final Dice dice = new Dice(1);
    private final Map<String, Integer> timesMade = new HashMap<>();
    private final Map<Integer, Integer> timesReached = new HashMap<>();
    private int lookedAt;

    private Rehearsal(WebGame<S, M> game) {
        this.game = game;
        rules = game.rules();
    }

    /** What the element must know before its Workers have started. */
    static <S, M> Json of(WebGame<S, M> game) {
        if (game.rules().seats() > 2) {
            throw new IllegalStateException("A page has one or two seats, but the game has "
                    + game.rules().seats() + ".");
        }
        new Rehearsal<>(game).run();
        if (game.model == null) {
            // Making a level may load a resource, which the build then sees.
            game.levels().values().forEach(level -> Objects.requireNonNull(level.apply(0), "A level is null."));
        }
        return new Json()
                .with("tag", game.tag)
                .with("title", game.title)
                .with("rules", game.rules)
                .with(
                        "levels",
                        game.isForOne() ? List.of() : List.copyOf(game.levels().keySet()))
                .with(
                        "poster",
                        new Drawing(game.scene.apply(game.poster != null ? game.poster : poster(game)), 0).json());
    }

    private static <S, M> S poster(WebGame<S, M> game) {
        Session<S, M> session = game.session(1);
        Dice dice = new Dice(1);
        for (int played = 0; played < MOVES_ON_POSTER && !game.isForOne(); played++) {
            List<M> legal = session.current().turn().moves();
            if (!legal.isEmpty()) {
                session.play(legal.get(dice.nextInt(legal.size())));
            }
        }
        return session.current().state();
    }

    private void run() {
        int fewest = Math.max(FEWEST_ROUNDS, game.starts.size());
        Session<S, M> session = game.session(1);
        for (; session.round() <= fewest || lookedAt < MOVES_TO_LOOK_AT; session.nextRound()) {
            if (session.current().turn().isOver() && session.round() <= fewest) {
                throw new IllegalStateException("The game is over before it starts: "
                        + session.current().state());
            }
            playRound(session);
            if (session.round() <= fewest) {
                session.save();
            }
        }
    }

    private void playRound(Session<S, M> session) {
        for (int played = 0; ; played++) {
            List<M> legal = session.current().turn().moves();
            View<S, M> view = new View<>(game, session);
            view.rolls();
            view.refuseClashes(legal);
            lookedAt += 1 + legal.size();
            if (played == MOVES_OF_A_ROUND || legal.isEmpty()) {
                return;
            }
            S state = session.current().state();
            ToIntFunction<M> target = move -> rules.play(state, move).hashCode();
            M move = Collections.min(
                    dice.shuffled(legal),
                    Comparator.<M>comparingInt(each -> timesReached.getOrDefault(target.applyAsInt(each), 0))
                            .thenComparingInt(each -> timesMade.getOrDefault(each.toString(), 0)));
            timesReached.merge(target.applyAsInt(move), 1, Integer::sum);
            timesMade.merge(move.toString(), 1, Integer::sum);
            session.play(move);
        }
    }
}
