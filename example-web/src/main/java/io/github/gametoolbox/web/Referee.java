package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.Grid2D;
import java.util.List;
import java.util.Optional;

/** Keeps the rounds and the score card, and says what the page shows. It never searches, so it always answers at once. */
final class Referee<S extends GameState<S, M>, M> {
    private final Game<S, M> game;
    private final Series<S, M> series;
    private Transcript transcript = Transcript.EMPTY;
    private boolean personMovedLast;

    Referee(Game<S, M> game) {
        this.game = game;
        this.series = new Series<>(game.start(), state -> {
            throw new IllegalStateException("The computer's moves come from the Opponent.");
        });
    }

    /** Plays the person's move, if it is their turn and the move is legal. */
    boolean play(int button) {
        return !series.isComputersTurn() && playIfLegal(button);
    }

    /** Plays the computer's move, unless the game has changed since the computer was asked for it. */
    boolean answer(Transcript asked, int button) {
        return asked.equals(transcript) && series.isComputersTurn() && playIfLegal(button);
    }

    void newRound() {
        series.nextRound();
        transcript = transcript.nextRound();
    }

    private boolean playIfLegal(int button) {
        if (!legalButtons().contains(button)) {
            return false;
        }
        personMovedLast = !series.isComputersTurn();
        series.play(game.move(button));
        transcript = transcript.after(button);
        return true;
    }

    private List<Integer> legalButtons() {
        S state = series.state();
        return state.outcome().isOver()
                ? List.of()
                : state.moves().stream().map(game::button).toList();
    }

    Json view() {
        Grid2D<Optional<Side>> owners = game.owners(series.state());
        List<String> cells = owners.cells().stream()
                .map(cell -> cell.value().map(this::name).orElse("free"))
                .toList();
        ScoreCard card = series.scoreCard();
        return new Json()
                .with("levels", game.levels())
                .with("defaultLevel", game.defaultLevel())
                .with("transcript", transcript.text())
                .with("round", series.round())
                .with("played", transcript.thisRound())
                .with("personMovedLast", personMovedLast)
                .with("phase", phase())
                .with("legal", series.isComputersTurn() ? List.of() : legalButtons())
                .with("cells", cells)
                .with("lines", lines(owners))
                .with("wins", card.wins())
                .with("draws", card.draws())
                .with("losses", card.losses());
    }

    /** Each winning line as the indices of its cells. */
    private List<List<Integer>> lines(Grid2D<?> board) {
        return game.winningLines(series.state()).stream()
                .map(line -> line.stream()
                        .map(cell -> board.indexOf(cell.x(), cell.y()))
                        .toList())
                .toList();
    }

    private String phase() {
        Outcome outcome = series.state().outcome();
        if (!outcome.isOver()) {
            return name(series.state().turn());
        }
        return outcome.winner()
                .map(winner -> winner == series.person() ? "win" : "loss")
                .orElse("draw");
    }

    private String name(Side side) {
        return side == series.person() ? "person" : "computer";
    }
}
