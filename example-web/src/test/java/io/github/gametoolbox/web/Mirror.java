package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridCell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Plays a series in the browser and on the JVM at once, and checks that both always show the same. */
final class Mirror<S extends GameState<S, M>, M> {
    private final Widget widget;
    private final WebGame<S, M> game;
    private final Series<S, M> series;
    private final List<String> pieces = new ArrayList<>();

    Mirror(Widget widget, Supplier<WebGame<S, M>> game, Series<S, M> series) {
        this.widget = widget;
        this.game = game.get();
        this.series = series;
    }

    void playRound(Player<S, M> person) {
        while (!series.state().outcome().isOver()) {
            play(person.choose(series.state()));
        }
    }

    void play(M move) {
        widget.press(
                looks().indexOf(game.clicks.apply(series.state(), move).cells.get(0)));
        record("person", move);
        expectAnswer();
    }

    void newRound() {
        widget.find(".new-round").click();
        series.nextRound();
        pieces.clear();
        Widget.await(
                "the next round", () -> widget.read(".round", "e.textContent").contains("" + series.round()));
        expectAnswer();
    }

    private void expectAnswer() {
        if (series.isComputersTurn()) {
            record("computer", series.computersMove());
        }
        widget.awaitPieces(pieces.size());
        assertThat(widget.pieces()).isEqualTo(pieces);
    }

    private Grid2D<Look> looks() {
        return game.scene.apply(series.state()).looks;
    }

    private void record(String owner, M move) {
        Grid2D<Look> before = looks();
        series.play(move);
        for (GridCell<Look> cell : looks().cells()) {
            if (cell.value().figure != before.get(cell.position()).figure) {
                pieces.add(owner + " " + before.indexOf(cell.x(), cell.y()));
            }
        }
    }
}
