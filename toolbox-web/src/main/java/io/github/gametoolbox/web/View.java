package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Audience;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the page shows of a round. It is made from an audience, and so holds nothing that the people at the screen may not see. */
final class View<S, M> {

    private final WebGame<S, M> game;
    private final Seats seats;
    private final int viewer;
    private final List<Audience.News<S, M>> news;
    final S state;
    final Drawing drawing;

    /** Takes the seat that is looking, and the scene that some {@linkplain Scene#withStep steps} have led to, if any. */
    View(WebGame<S, M> game, Seats seats, Audience<S, M> audience, int viewer, @Nullable Scene draft) {
        this(game, seats, audience.state(), audience.recap(game.openMoves), viewer, draft);
    }

    View(WebGame<S, M> game, Seats seats, S state, List<Audience.News<S, M>> news, int viewer, @Nullable Scene draft) {
        this.game = game;
        this.seats = seats;
        this.viewer = viewer;
        this.state = state;
        this.news = news;
        drawing = new Drawing(draft != null ? draft : game.scene.apply(state, viewer), seats, viewer);
    }

    Choices<M> choices(List<M> legal) {
        return new Choices<>(drawing, legal, move -> clicks(state, move), state);
    }

    /** The last move of a seat. */
    Json lastMove() {
        return news.stream()
                .filter(item -> item.seat() != Rules.CHANCE)
                .reduce((earlier, later) -> later)
                .map(this::json)
                .orElse(noMove(""));
    }

    /** Who made a move, and what they clicked. The scene may have lost some of those places since. */
    Json json(Audience.News<S, M> item) {
        M move = item.move();
        if (move == null) {
            return noMove(seats.side(item.seat()));
        }
        Clicks clicks = clicks(item.before(), move);
        boolean isLost = clicks.words.isEmpty() && !clicks.places.stream().allMatch(drawing::shows);
        String words = isLost ? namesAtTheTime(clicks, item) : clicks.words;
        return new Json()
                .with("by", seats.side(item.seat()))
                .with("targets", drawing.targets(clicks))
                .with("words", words)
                .with("isTold", !told(item).words.isEmpty());
    }

    private String namesAtTheTime(Clicks clicks, Audience.News<S, M> item) {
        for (S then : List.of(item.before(), item.after())) {
            Drawing drawn = game.rules().turn(then).isChance()
                    ? drawing
                    : new Drawing(game.scene.apply(then, viewer), seats, viewer);
            if (clicks.places.stream().allMatch(drawn::shows)) {
                return String.join(
                        " to ",
                        drawn.targets(clicks).stream().map(drawn::nameOf).toList());
            }
        }
        return clicks.toString();
    }

    /** In place of a move that was not seen. */
    static Json noMove(String by) {
        return new Json()
                .with("by", by)
                .with("targets", List.of())
                .with("words", "")
                .with("isTold", false);
    }

    /** What the game says about the moves since the person's own, or else about that one. */
    List<Json> news() {
        List<Json> all = new ArrayList<>();
        for (int i = news.size() - 1; i >= 0; i--) {
            News told = told(news.get(i));
            if (!told.words.isEmpty()
                    && (i > 0 || all.isEmpty() || !seats.isPerson(news.get(i).seat()))) {
                all.add(0, new Json().with("by", seats.side(told.seat)).with("words", told.words));
            }
        }
        return all;
    }

    /** Whether chance has moved last. */
    boolean hasRolled() {
        return !news.isEmpty() && news.get(news.size() - 1).seat() == Rules.CHANCE;
    }

    private News told(Audience.News<S, M> item) {
        M move = item.move();
        if (move == null) {
            return News.NONE;
        }
        return Objects.requireNonNull(
                (item.seat() == Rules.CHANCE ? game.rolls : game.news).tell(item.before(), move, item.after()),
                "The news is null.");
    }

    private Clicks clicks(S before, M move) {
        return Objects.requireNonNull(game.clicks.apply(before, move), "The clicks of a move are null.");
    }
}
