package io.github.gametoolbox.gallery.gin;

import static io.github.gametoolbox.ai.tabletop.Pile.STOCK;
import static io.github.gametoolbox.ai.tabletop.Pile.hand;

import io.github.gametoolbox.gallery.gin.Move.Discard;
import io.github.gametoolbox.gallery.gin.Move.Draw;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.News;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Gin Rummy on a web page. */
public final class GinPage implements Supplier<WebGame<Gin, Move>> {

    @Override
    public WebGame<Gin, Move> get() {
        return WebGame.dealt("toolbox-gin", Gin::deal, GinPage::scene, GinPage::clicks)
                .withTitle("Gin Rummy")
                .withRules(
                        "Draw and discard, to make sets and runs of three or more. The other cards are deadwood. With 10 or less you may knock.")
                .withOpenMoves((game, move) -> true)
                .withNews(GinPage::news)
                .withLearner(Learnt.LEARNER, Learnt.RESOURCE);
    }

    private static Scene scene(Gin game, int viewer) {
        List<Card> upcard = game.cards().in(Gin.UPCARD);
        Scene scene = Scene.blank(10, 9.2)
                .withBackground(0x1f6b47)
                .withPlace(
                        "stock",
                        3,
                        3.2,
                        1.68,
                        2.4,
                        Look.CARD_BACK.times(game.cards().in(STOCK).size()))
                .withPlace(
                        "upcard",
                        5.3,
                        3.2,
                        1.68,
                        2.4,
                        (upcard.isEmpty() ? Look.EMPTY : look(upcard.get(0))).withGround(0x185638, ""))
                .withRow("your hand", 0, 6.6, 10, 2.4, sorted(game, viewer))
                .withCaption(caption(game, viewer))
                .withRefusal(
                        game.hasDrawn()
                                ? "Discard a card, but not the upcard that you took."
                                : "First draw from the stock, or take the upcard.");
        return game.hasKnocked()
                ? scene.withRow("the other hand", 0, 0, 10, 2.4, sorted(game, 1 - viewer))
                : scene.withPlace(
                        "the other hand",
                        1,
                        0,
                        8,
                        2.2,
                        Look.CARD_BACK.times(game.cards().in(hand(1 - viewer)).size()));
    }

    /** Each meld apart, and then the deadwood by rank. */
    private static List<Look> sorted(Gin game, int seat) {
        List<Card> loose = new ArrayList<>(game.cards().in(hand(seat)));
        List<Look> looks = new ArrayList<>();
        for (List<Card> meld : game.handOf(seat).melds()) {
            meld.forEach(card -> looks.add(look(card)));
            looks.add(Look.GAP);
            loose.removeAll(meld);
        }
        loose.stream().sorted(Comparator.comparingInt(Card::rank)).forEach(card -> looks.add(look(card)));
        return looks;
    }

    private static Look look(Card card) {
        return Look.card(card.toString());
    }

    private static String caption(Gin game, int viewer) {
        if (game.hasKnocked()) {
            int points = (int) game.turn().payoffs()[game.seat()];
            return "Deadwood " + game.handOf(game.seat()).deadwood() + " against "
                    + game.defender().deadwood() + (points > 0 ? " wins " : " loses ") + Math.abs(points) + " points.";
        }
        return game.turn().isOver()
                ? "The stock has run out."
                : "Your deadwood: " + game.handOf(viewer).deadwood();
    }

    private static Clicks clicks(Gin game, Move move) {
        if (!(move instanceof Discard discard)) {
            return Clicks.at(move == Draw.STOCK ? "stock" : "upcard");
        }
        Clicks card = Clicks.at(discard.card().toString());
        boolean mayKnock = game.turn().moves().contains(new Discard(discard.card(), true));
        return mayKnock ? card.thenButton(discard.knocks() ? "Knock" : "Discard") : card;
    }

    private static News news(Gin before, Move move, Gin after) {
        if (move instanceof Discard discard) {
            return News.by(
                    before.seat(),
                    discard.knocks()
                            ? "knocked"
                            : "discarded the " + discard.card().name());
        }
        return move == Draw.STOCK
                ? News.NONE
                : News.by(
                        before.seat(),
                        "took the " + before.cards().in(Gin.UPCARD).get(0).name());
    }
}
