package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.web.PageOnJvm;
import io.github.gametoolbox.web.WebGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Plays a series in the browser and on the JVM at once, and checks that both always show the same. */
final class Mirror<S extends GameState<S, M>, M> {
    private final Widget widget;
    private final PageOnJvm<S, M> game;
    private final Series<S, M> series;
    private final List<String> pieces = new ArrayList<>();

    Mirror(Widget widget, Supplier<WebGame<S, M>> game, Series<S, M> series) {
        this.widget = widget;
        this.game = new PageOnJvm<>(game.get());
        this.series = series;
    }

    void playRound(Player<S, M> person) {
        while (!series.state().outcome().isOver()) {
            play(person.choose(series.state()));
        }
    }

    void play(M move) {
        widget.press(game.targets(series.state(), move));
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

    private void record(String owner, M move) {
        S before = series.state();
        series.play(move);
        game.changedCells(before, series.state()).forEach(cell -> pieces.add(owner + " " + cell));
    }
}
