package io.github.gametoolbox.gallery.cards;

import static io.github.gametoolbox.ai.tabletop.Pile.hand;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.gallery.internal.ShippedModel;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.util.Arrays;
import java.util.List;

/** What the computer has learnt about Hearts for four. It sees where each card is, and what it has taken so far. */
public final class Learnt {
    static final String RESOURCE = "io/github/gametoolbox/gallery/cards/hearts.model";
    private static final int CARDS = Card.PACK.size();

    /** Trains the model, and loads it. */
    public static final Learner<Hearts> LEARNER = Learner.dealt((Dice dice) -> Hearts.deal(4, dice), Learnt::features)
            .withInterchangeable(index -> index < CARDS ? index / (CARDS / 4) : -1);

    private Learnt() {}

    /** A card is unseen (0), in the seat's hand (1), gone (2), or on the table: led (3), played after that (4), or the seat's own (5). */
    private static int[] features(Hearts game, int seat) {
        int[] places = game.cards().seenBy(seat, pile -> pile == hand(seat) ? 1 : 2);
        int[] numbers = Arrays.copyOf(places, CARDS + 1);
        List<Card> table = game.trick().cards();
        for (int i = 0; i < table.size(); i++) {
            numbers[table.get(i).index()] = (game.leader() + i) % game.seats() == seat ? 5 : i == 0 ? 3 : 4;
        }
        numbers[CARDS] = game.penalty(seat);
        return numbers;
    }

    /** {@return the model that comes with the gallery} */
    public static Model<Hearts> model() {
        return LEARNER.load(ShippedModel.bytes(RESOURCE));
    }
}
