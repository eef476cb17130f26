package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.grid.Symmetry;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Learner}. It changes only a fresh copy, before anybody else has that. */
final class Plan<S> {
    final Rules<S, ?> rules;
    final boolean isDealt;

    /** Of a game that is dealt, one of its deals. */
    final S start;

    /** They are given a seat's view, and so cannot peek. */
    final Features<S> features;

    Groups groups = Groups.NONE;
    int width;
    int height;
    List<Symmetry> symmetries = List.of();
    long seed;
    int threads = 1;

    @Nullable
    Consumer<? super Progress<S>> listener;

    @Nullable
    Model<S> earlier;

    private Plan(Rules<S, ?> rules, boolean isDealt, S start, Features<S> features) {
        this.rules = rules;
        this.isDealt = isDealt;
        this.start = start;
        this.features = features;
    }

    static <S> Plan<S> of(Rules<S, ?> rules, boolean isDealt, Features<S> features) {
        Objects.requireNonNull(features, "features");
        S start = rules.start(new Dice(0));
        Features<S> ofViews = (state, seat) -> features.of(rules.view(state, seat), seat);
        return new Plan<>(rules, isDealt, start, start instanceof GameState<?, ?> ? features : ofViews);
    }

    /** The seed of the next game's deal. */
    int nextDeal(Dice dice) {
        return isDealt ? dice.nextInt(Integer.MAX_VALUE) : 0;
    }

    /** How many numbers the features give. */
    int numbers() {
        return Viewer.numbers(features, start, 0, 0).length;
    }

    /** With the symmetries that the user has named. */
    Board board() {
        return new Board(width, height, symmetries);
    }

    Plan<S> copy() {
        Plan<S> copy = new Plan<>(rules, isDealt, start, features);
        copy.groups = groups;
        copy.width = width;
        copy.height = height;
        copy.symmetries = symmetries;
        copy.seed = seed;
        copy.threads = threads;
        copy.listener = listener;
        copy.earlier = earlier;
        return copy;
    }
}
