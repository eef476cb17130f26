package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.Notation;
import java.util.List;
import java.util.stream.Stream;

/** Looks into a game, so that a test can say what its page must do. */
public record PageOnJvm<S, M>(WebGame<S, M> game) {
    public String tag() {
        return game.tag;
    }

    public List<S> starts() {
        return game.starts;
    }

    /** The rounds that an element with this seed plays at its medium level. */
    public Session<S, M> session(long seed) {
        Session<S, M> session = game.session(seed);
        if (!game.isForOne()) {
            session.setComputer(Referee.COMPUTER, game.levels().get("medium"));
        }
        return session;
    }

    /** The names of the cells and the button that make a move. */
    public String[] names(S state, M move) {
        Scene scene = game.scene.apply(state);
        Notation notation = scene.seatAtBottom == null ? Notation.FROM_TOP : Notation.FROM_BOTTOM;
        Clicks clicks = game.clicks.apply(state, move);
        return Stream.concat(
                        clicks.cells.stream().map(cell -> notation.name(scene.looks, cell)), Stream.of(clicks.button))
                .filter(name -> !name.isEmpty())
                .toArray(String[]::new);
    }

    /** The number of the first cell to click for a move. */
    public int firstClick(S state, M move) {
        return game.scene
                .apply(state)
                .looks
                .indexOf(game.clicks.apply(state, move).cells.get(0));
    }

    /** The numbers of the cells that hold a piece in only one of the states. */
    public List<Integer> changedCells(S before, S after) {
        Grid2D<Look> earlier = game.scene.apply(before).looks;
        return game.scene.apply(after).looks.cells().stream()
                .filter(cell -> cell.value().figure != earlier.get(cell.position()).figure)
                .map(cell -> earlier.indexOf(cell.position()))
                .toList();
    }
}
