package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.grid.Grid2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Looks into a game, so that a test can say what its page must do. */
public record PageOnJvm<S, M>(WebGame<S, M> game) {
    public String tag() {
        return game.tag;
    }

    public List<S> starts() {
        return game.games.stream().map(rules -> rules.start(new Dice(0))).toList();
    }

    /** The rounds that an element with this seed plays at its medium level. */
    public Session<S, M> session(long seed) {
        Session<S, M> session = game.session(seed);
        if (game.model != null) {
            try (InputStream in = PageOnJvm.class.getResourceAsStream("/" + game.model.resource)) {
                game.model.bytes = in.readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        for (int player = 1; player < game.rules().seats(); player++) {
            session.setComputer(player, game.levels().get("medium"));
        }
        return session;
    }

    /** The number of each place that is clicked for a move in the first round, and the label of a button. */
    public List<Object> targets(S state, M move) {
        Seats seats = game.seats(game.session(0), "");
        int seat = game.rules().mover(state);
        return new Drawing(game.scene.apply(state, seat), seats, seat).targets(game.clicks.apply(state, move));
    }

    /** The numbers of the cells that hold a piece in only one of the states. */
    public List<Integer> changedCells(S before, S after) {
        Grid2D<Look> earlier = game.scene.apply(before, 0).looks;
        return game.scene.apply(after, 0).looks.cells().stream()
                .filter(cell -> cell.value().figure != earlier.get(cell.position()).figure)
                .map(cell -> earlier.indexOf(cell.position()))
                .toList();
    }
}
