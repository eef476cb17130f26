package io.github.gametoolbox.gallery.gin;

import static io.github.gametoolbox.ai.tabletop.Pile.hand;

import io.github.gametoolbox.ai.tabletop.Pile;
import io.github.gametoolbox.gallery.internal.ShippedModel;
import io.github.gametoolbox.learn.Features;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.util.List;

/** What the computer has learnt about Gin Rummy. It sees only where each card is, and nobody told it what a meld is. */
public final class Learnt {
    static final String RESOURCE = "io/github/gametoolbox/gallery/gin/gin.model";

    /** A card is unseen (0), in the seat's hand (1), the upcard (2), in the other hand (3), or passed up by the seat (4) or the other (5). */
    private static final Features<Gin> FEATURES = (game, seat) -> {
        List<Pile> piles = List.of(hand(seat), Gin.UPCARD, hand(1 - seat), Gin.passedBy(seat), Gin.passedBy(1 - seat));
        return game.cards().seenBy(seat, pile -> 1 + piles.indexOf(pile));
    };

    /** Trains the model, and loads it. */
    public static final Learner<Gin> LEARNER =
            Learner.dealt(Gin::deal, FEATURES).withInterchangeable(index -> index / Card.RANKS);

    private Learnt() {}

    /** {@return the model that comes with the gallery} */
    public static Model<Gin> model() {
        return LEARNER.load(ShippedModel.bytes(RESOURCE));
    }
}
