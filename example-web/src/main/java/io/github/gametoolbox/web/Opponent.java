package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Series;
import java.util.List;

/**
 * Chooses the computer's moves. It replays the referee's transcript, so a new opponent can take over at any point. The
 * new one opens the later rounds with the same moves as the old one would have.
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

    /**
     * The computer's first move of each round uses up random numbers. If an earlier opponent made that move, this one
     * makes it again and drops it, to keep its random numbers in step.
     */
    private void spendOpening() {
        if (!hasOpened && series.isComputersTurn()) {
            series.computersMove();
            hasOpened = true;
        }
    }
}
