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
    private final List<Audience.News<S, M>> news;
    final S state;
    final Drawing drawing;

    /** Takes the seat that is looking, and the scene that some {@linkplain Scene#withStep steps} have led to, if any. */
    View(WebGame<S, M> game, Seats seats, Audience<S, M> audience, int viewer, @Nullable Scene draft) {
        this.game = game;
        this.seats = seats;
        state = audience.state();
        news = audience.recap(game.openMoves);
        drawing = new Drawing(draft != null ? draft : game.scene.apply(state, viewer), seats, viewer);
    }

    Choices<M> choices(List<M> legal) {
        return new Choices<>(drawing, legal, move -> clicks(state, move), state);
    }

    /** Who made the last move of a seat, and what they clicked. The scene may have lost some of those places since. */
    Json lastMove() {
        Audience.News<S, M> last = news.stream()
                .filter(item -> item.seat() != Rules.CHANCE)
                .reduce((earlier, later) -> later)
                .orElse(null);
        if (last == null || last.move() == null) {
            return noMove(last == null ? "" : seats.side(last.seat()));
        }
        Clicks clicks = clicks(last.before(), last.move());
        boolean isLost = clicks.words.isEmpty() && !clicks.places.stream().allMatch(drawing::shows);
        String words = isLost ? clicks.toString() : clicks.words;
        return new Json()
                .with("by", seats.side(last.seat()))
                .with("targets", drawing.targets(clicks))
                .with("words", words)
                .with("isTold", !told(last).words.isEmpty());
    }

    /** In place of a last move that was not seen. */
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
