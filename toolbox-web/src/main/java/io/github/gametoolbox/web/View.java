package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Audience;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.grid.GridPosition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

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

    /** What to click for each legal move. Where that would not tell moves apart, a button with each one's text asks which. */
    List<List<Object>> clicks(List<M> legal) {
        List<List<Object>> clicks = legal.stream().map(this::targets).toList();
        List<String> names = MoveNames.of(legal);
        clashes(clicks)
                .keySet()
                .forEach(move -> clicks.get(move).add(names.get(move).replace("\0", "'")));
        return clicks;
    }

    /** For the build, where the game's author can still give such moves clicks of their own. */
    void refuseClashes(List<M> legal) {
        List<List<Object>> clicks = legal.stream().map(this::targets).toList();
        clashes(clicks).forEach((one, other) -> {
            throw new IllegalStateException("The clicks of " + legal.get(one)
                    + (clicks.get(one).equals(clicks.get(other)) ? " are the same as" : " are the beginning of")
                    + " those of " + legal.get(other) + ". Tell them apart with Clicks.thenButton, in: " + state);
        });
    }

    /** Each move whose clicks are, or begin, those of another, with that other one. */
    private static Map<Integer, Integer> clashes(List<List<Object>> clicks) {
        Map<List<Object>, List<Integer>> passing = new HashMap<>();
        for (int move = 0; move < clicks.size(); move++) {
            for (int length = 1; length <= clicks.get(move).size(); length++) {
                passing.computeIfAbsent(List.copyOf(clicks.get(move).subList(0, length)), way -> new ArrayList<>())
                        .add(move);
            }
        }
        Map<Integer, Integer> clashes = new LinkedHashMap<>();
        for (int move = 0; move < clicks.size(); move++) {
            List<Integer> all = passing.getOrDefault(clicks.get(move), List.of());
            if (all.size() > 1) {
                clashes.put(move, all.get(all.get(0) == move ? 1 : 0));
            }
        }
        return clashes;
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
}
