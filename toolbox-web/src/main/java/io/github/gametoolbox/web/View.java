package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Audience;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Rules;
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
    private final S state;
    private final List<Audience.News<S, M>> news;
    private final Drawing drawing;

    View(WebGame<S, M> game, Session<S, M> session) {
        if (game.rules().hasSecrets(session.current().state())) {
            throw new IllegalStateException("The game has secrets, which a page cannot show.");
        }
        this.game = game;
        state = session.audience().state();
        news = session.audience().news();
        drawing = new Drawing(
                Objects.requireNonNull(game.scene.apply(state), "The scene is null."), session.seatOf(Referee.PERSON));
    }

    Json scene() {
        return drawing.json();
    }

    /** What to click for each legal move. */
    List<List<Object>> clicks(List<M> legal) {
        List<List<Object>> moves = new ArrayList<>();
        Map<List<Object>, M> byTargets = new HashMap<>();
        for (M move : legal) {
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
        Audience.News<S, M> last = news.isEmpty() ? null : news.get(0);
        if (last == null || last.seat() == Rules.CHANCE || last.move() == null) {
            return new Json().with("by", "nobody").with("targets", List.of());
        }
        Clicks clicks = clicks(last.before(), last.move());
        return new Json()
                .with("by", drawing.side(last.seat()))
                .with("targets", clicks.cells.stream().allMatch(drawing::has) ? drawing.targets(clicks) : List.of());
    }

    /** What chance has done since. */
    List<String> rolls() {
        return news.stream()
                .filter(item -> item.seat() == Rules.CHANCE)
                .map(Audience.News::move)
                .filter(Objects::nonNull)
                .map(game.rolls)
                .toList();
    }

    private List<Object> targets(M move) {
        Clicks clicks = clicks(state, move);
        for (GridPosition cell : clicks.cells) {
            if (!drawing.shows(cell)) {
                throw new IllegalStateException("The move " + move + " needs a click on " + cell
                        + ", which is no cell of the scene, in: " + state);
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
                    + ". Tell them apart with Clicks.thenButton, in: " + state);
        }
    }
}
