package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.gallery.internal.ShippedModel;
import io.github.gametoolbox.learn.Features;
import io.github.gametoolbox.learn.Model;

/** What the computer has learnt about Backgammon. Nobody told it more than the rules and where the checkers are. */
final class Learnt {
    static final String RESOURCE = "io/github/gametoolbox/gallery/backgammon/backgammon.model";
    static final Features<Backgammon> FEATURES = (game, seat) -> game.board().seenBy(seat);

    private Learnt() {}

    static Model<Backgammon> model() {
        return ShippedModel.load(RESOURCE, FEATURES, Backgammon.START);
    }
}
