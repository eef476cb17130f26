package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.gallery.internal.ShippedModel;
import io.github.gametoolbox.learn.Features;
import io.github.gametoolbox.learn.Model;

/** What the computer has learnt about Breakthrough. Nobody told it more than the rules and what stands on each square. */
final class Learnt {
    static final String RESOURCE = "io/github/gametoolbox/gallery/breakthrough/breakthrough.model";
    static final Features<Breakthrough> FEATURES =
            (game, seat) -> Features.cells(game.board(), pawn -> pawn.seenBy(seat));

    private Learnt() {}

    static Model<Breakthrough> model() {
        return ShippedModel.load(RESOURCE, FEATURES, Breakthrough.START);
    }
}
