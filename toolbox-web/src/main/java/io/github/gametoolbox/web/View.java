package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.grid.GridPosition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the page shows of a round. It refuses, with an IllegalStateException, what a person could not play. */
final class View<S, M> {
    private final WebGame<S, M> game;
    private final Round<S, M> round;
    private final Drawing drawing;

    View(WebGame<S, M> game, Round<S, M> round, int person) {
        if (game.kind.hasSecrets(round.state())) {
            throw new IllegalStateException("The game has secrets, which a page would show.");
        }
        this.game = game;
        this.round = round;
        drawing = new Drawing(Objects.requireNonNull(game.scene.apply(round.state()), "The scene is null."), person);
    }

    Json scene() {
        return drawing.json();
    }

    /** What to click for each legal move. */
    List<List<Object>> moves() {
        List<List<Object>> moves = new ArrayList<>();
        Map<List<Object>, M> byTargets = new HashMap<>();
        for (M move : round.turn().moves()) {
            List<Object> targets = targets(move);
            moves.add(targets);
            refuseClash(byTargets.put(targets, move), move, "are the same as");
        }
        for (List<Object> targets : moves) {
            for (int length = 1; length < targets.size(); length++) {
                refuseClash(byTargets.get(targets.subList(0, length)), byTargets.get(targets), "are the beginning of");
            }
        }
        return moves;
    }

    /** Who made the last move of a seat, and what they clicked. The board may have lost some of those cells since. */
    Json lastMove() {
        if (!round.canUndo()) {
            return new Json().with("by", "nobody").with("targets", List.of());
        }
        Round<S, M> before = round.undo();
        Clicks clicks = clicks(before.state(), round.moves().get(before.moves().size()));
        return new Json()
                .with("by", drawing.side(before.turn().seat()))
                .with("targets", clicks.cells.stream().allMatch(drawing::has) ? drawing.targets(clicks) : List.of());
    }

    /** What chance has done since. */
    List<String> rolls() {
        int first = round.canUndo() ? round.undo().moves().size() + 1 : 0;
        return round.moves().stream().skip(first).map(game.rolls).toList();
    }

    private List<Object> targets(M move) {
        Clicks clicks = clicks(round.state(), move);
        for (GridPosition cell : clicks.cells) {
            if (!drawing.shows(cell)) {
                throw new IllegalStateException("The move " + move + " needs a click on " + cell
                        + ", which is no cell of the scene, in: " + round.state());
            }
        }
        return drawing.targets(clicks);
    }

    private Clicks clicks(S state, M move) {
        return Objects.requireNonNull(game.clicks.apply(state, move), "The clicks of a move are null.");
    }

    private void refuseClash(@Nullable M one, @Nullable M other, String how) {
        if (one != null) {
            throw new IllegalStateException("The clicks of " + one + " " + how + " those of " + other
                    + ". Tell them apart with Clicks.thenButton, in: " + round.state());
        }
    }
}
