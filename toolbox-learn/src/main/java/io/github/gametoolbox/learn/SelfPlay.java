package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game of a {@link Greedy} player against itself, and its lessons. This is TD(λ), by Sutton: a position is worth a blend
 * of what the player thought after its best move, and of what the next position turned out to be worth.
 *
 * <p>Now and then a seat makes a random move, so that it meets new positions. What follows says nothing about best play, so
 * it counts for nothing in the positions before.
 */
final class SelfPlay<S, M> implements Playout.Chooser<S, M> {
    /**
     * @param trust λ: how much of the blend comes from the next position
     * @param movesPerRandomMove one move in so many is random, on average
     * @param longestOpening a game begins with up to so many random moves
     */
    private record Manner(float trust, int movesPerRandomMove, int longestOpening) {}

    private static final Manner WITHOUT_CHANCE = new Manner(0.8f, 10, 8);

    /** Dice bring new positions by themselves, and make what follows a poorer guide. */
    private static final Manner WITH_CHANCE = new Manner(0.3f, 100, 0);

    /** A value that is learnt from another guess takes on that guess's error, and in a long game these errors add up. So
     * there λ is raised, until a value rests on a chain of about this many guesses. */
    private static final float MOST_GUESSES = 50;

    /** A position on the way. Where a seat chose, it has each seat's value after the best move, and whether that was played. */
    @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
    private record Step<S>(S state, float @Nullable [] expected, boolean followed) {}

    private final Greedy<S, M> player;
    private final Outline outline;
    private final Dice dice;
    private final Manner manner;
    private final int randomOpening;
    private final List<Step<S>> steps = new ArrayList<>();

    private SelfPlay(Greedy<S, M> player) {
        this.player = player;
        outline = player.viewer().outline();
        dice = player.playout().dice();
        manner = outline.hasChance() ? WITH_CHANCE : WITHOUT_CHANCE;
        randomOpening = dice.nextInt(manner.longestOpening + 1);
    }

    static <S, M> List<Lesson> lessons(Greedy<S, M> player, S start) {
        SelfPlay<S, M> game = new SelfPlay<>(player);
        return game.lessons(player.playout().play(start, game));
    }

    @Override
    public S choose(S state, Turn<M> turn) {
        Greedy.Choice<S, M> best = player.best(state, turn);
        float[] expected = new float[outline.seats()];
        for (int seat = 0; seat < expected.length; seat++) {
            expected[seat] = seat == turn.seat()
                    ? best.value()
                    : outline.opposed() ? -best.value() : player.value(best.state(), seat);
        }
        boolean isRandom = turn.moves().size() > 1
                && (steps.size() < randomOpening || dice.nextInt(manner.movesPerRandomMove) == 0);
        steps.add(new Step<>(state, expected, !isRandom));
        return isRandom ? player.playout().afterAny(state, turn) : best.state();
    }

    @Override
    public void meetChance(S state) {
        steps.add(new Step<>(state, null, true));
    }

    private List<Lesson> lessons(double[] payoffs) {
        float[] values = new float[payoffs.length];
        for (int seat = 0; seat < values.length; seat++) {
            values[seat] = outline.scale().value(payoffs[seat]);
        }
        long choices = steps.stream().filter(step -> step.expected() != null).count();
        float usualTrust = Math.max(manner.trust, 1 - MOST_GUESSES / choices);
        List<Lesson> lessons = new ArrayList<>();
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step<S> step = steps.get(i);
            float[] expected = step.expected();
            float trust = step.followed() ? usualTrust : 0;
            for (int seat = 0; expected != null && seat < values.length; seat++) {
                values[seat] = expected[seat] + trust * (values[seat] - expected[seat]);
            }
            for (int seat = 0; seat < (outline.opposed() ? 1 : values.length); seat++) {
                View view = player.viewer().view(step.state(), seat);
                lessons.add(new Lesson(view, values[view.seat()]));
            }
        }
        return lessons;
    }
}
