package io.github.gametoolbox.gallery.cards;

import static io.github.gametoolbox.ai.tabletop.Pile.hand;

import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.News;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.List;
import java.util.function.Supplier;

/** Hearts for four on a web page. */
public final class HeartsPage implements Supplier<WebGame<Hearts, Card>> {

    /** Clockwise from the seat that is looking: where each one's name tag lies, and its card of the trick. */
    private static final double[][] TAGS = {{3.2, 6.7}, {0, 3.1}, {3.2, 0}, {6.4, 3.1}};

    private static final double[][] TRICK = {{4.3, 4.55}, {2.8, 3.9}, {4.3, 2.4}, {5.8, 3.9}};

    @Override
    public WebGame<Hearts, Card> get() {
        return WebGame.dealt("toolbox-hearts", dice -> Hearts.deal(4, dice), HeartsPage::scene, HeartsPage::clicks)
                .withTitle("Hearts")
                .withRules(
                        "Follow suit; the highest card of that suit takes the trick. A heart costs 1 and the queen of spades 8. The lowest penalty wins.")
                .withOpenMoves((game, card) -> true)
                .withNews(HeartsPage::news)
                .withLearner(Learnt.LEARNER, Learnt.RESOURCE);
    }

    private static Scene scene(Hearts game, int viewer) {
        Scene scene = Scene.blank(10, 10.2)
                .withBackground(0x1f6b47)
                .withRow("your hand", 0, 7.6, 10, 2.4, looks(game.cards().in(hand(viewer))))
                .withRefusal("Play a card of your hand, and follow suit if you can.");
        List<Card> trick = game.trick().cards();
        for (int around = 0; around < 4; around++) {
            int seat = (viewer + around) % 4;
            double[] tag = TAGS[around];
            String player = List.of("you", "left", "across", "right").get(around);
            scene = scene.withPlace(
                    player, tag[0], tag[1], 3.6, 0.75, Look.nameTag(seat).withText("" + game.penalty(seat)));
            if (seat != viewer) {
                Look backs = Look.CARD_BACK.times(game.cards().in(hand(seat)).size());
                scene = scene.withPlace("hand " + player, tag[0] + 0.6 * (around - 1), tag[1] + 0.9, 2.4, 1.3, backs);
            }
            int turn = Math.floorMod(seat - game.leader(), 4);
            Look card = turn < trick.size() ? Look.card(trick.get(turn).toString()) : Look.EMPTY;
            scene = scene.withPlace("trick, " + player, TRICK[around][0], TRICK[around][1], 1.4, 2, card);
        }
        List<Card> taken = game.cards().in(Hearts.takenBy(game.leader()));
        List<Look> last = looks(taken.subList(Math.max(0, taken.size() - 4), taken.size()));
        return trick.isEmpty()
                ? scene.withRow("last trick", 2.8, 4, 4.4, 2, last)
                : scene.withRow("last trick", 0, 0, 2.8, 1.4, last);
    }

    private static List<Look> looks(List<Card> cards) {
        return cards.stream().map(card -> Look.card(card.toString())).toList();
    }

    private static Clicks clicks(Hearts game, Card card) {
        return Clicks.at(card.toString()).called("the " + Look.card(card.toString()));
    }

    private static News news(Hearts before, Card card, Hearts after) {
        int cost = after.penalty(after.leader()) - before.penalty(after.leader());
        return after.trick().cards().isEmpty()
                ? News.by(after.leader(), "took the trick" + (cost > 0 ? ", which cost " + cost : ""))
                : News.NONE;
    }
}
