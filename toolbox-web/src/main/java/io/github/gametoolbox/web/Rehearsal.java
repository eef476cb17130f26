package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.play.Round;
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
        for (int number = 1; number <= Math.max(ROUNDS, game.starts.size()); number++) {
            S start = game.start(number);
            if (game.kind.seats(start) > 2) {
                throw new IllegalStateException(
                        "A page has one or two seats, but the game has " + game.kind.seats(start) + ".");
            }
            if (game.kind.begin(start, number).turn().isOver()) {
                throw new IllegalStateException("The game is over before it starts: " + start);
            }
            playAtRandom(game, number, MOVES).save();
        }
        boolean isAlone = game.kind.seats(game.start(1)) == 1;
        S poster = game.poster != null
                ? game.poster
                : playAtRandom(game, 1, isAlone ? 0 : MOVES_ON_POSTER).state();
        return new Json()
                .with("tag", game.tag)
                .with("title", game.title)
                .with("rules", game.rules)
                .with("levels", isAlone ? List.of() : List.copyOf(game.levels().keySet()))
                .with("poster", new Drawing(game.scene.apply(poster), 0).json());
    }

    private static <S, M> Round<S, M> playAtRandom(WebGame<S, M> game, int number, int moves) {
        Dice dice = new Dice(number);
        Round<S, M> round = game.kind.begin(game.start(number), number);
        for (int played = 0; ; played++) {
            View<S, M> view = new View<>(game, round, 0);
            view.rolls();
            if (played == moves || round.turn().isOver()) {
                return round;
            }
            round = round.play(
                    round.turn().moves().get(dice.nextInt(view.moves().size())));
        }
    }
}
