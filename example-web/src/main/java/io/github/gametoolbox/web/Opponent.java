package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Series;
import java.util.List;

/**
 * Chooses the computer's moves. It follows the referee's transcript, so a new one can take over at any point and open the
 * later rounds just as the old one would have.
 */
final class Opponent<S extends GameState<S, M>, M> {
    private final Game<S, M> game;
    private final Series<S, M> series;
    private int followed;
    private boolean hasOpened;

    Opponent(Game<S, M> game, String level, long seed) {
        this.game = game;
        this.series = game.series(level, seed);
    }

    /** The button to press. The transcript must continue the last one, and end on the computer's turn. */
    int answer(Transcript transcript) {
        List<List<Integer>> rounds = transcript.rounds();
        while (series.round() < rounds.size()) {
            follow(rounds.get(series.round() - 1));
            spendOpening();
            series.nextRound();
            followed = 0;
            hasOpened = false;
        }
        follow(transcript.thisRound());
        hasOpened = true;
        return game.button(series.computersMove());
    }

    private void follow(List<Integer> buttons) {
        for (; followed < buttons.size(); followed++) {
            spendOpening();
            series.play(game.move(buttons.get(followed)));
        }
    }

    /** Each first move of a round draws on the seed, whether or not this opponent was there to make it. */
    private void spendOpening() {
        if (!hasOpened && series.isComputersTurn()) {
            series.computersMove();
            hasOpened = true;
        }
    }
}
