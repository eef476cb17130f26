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
 * <p>Now and then a seat tries any move, so that it meets new positions. What follows says nothing about best play, so
 * it counts for nothing in the positions before.
 */
final class SelfPlay<S, M> implements Playout.Chooser<S, M> {
    /** λ: how much of the blend comes from the next position. */
    private static final float TRUST_IN_THE_SEQUEL = 0.8f;

    private static final int MOVES_PER_TRY = 10;
    private static final int MOVES_PER_TRY_WITH_CHANCE = 100;

    /** A position on the way. Where a seat chose, it has each seat's value after the best move, and whether that was played. */
    @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
    private record Step<S>(S state, float @Nullable [] expected, boolean followed) {}

    private final Greedy<S, M> player;
    private final Outline outline;
    private final Dice dice;
    private final List<Step<S>> steps = new ArrayList<>();

    private SelfPlay(Greedy<S, M> player) {
        this.player = player;
        outline = player.viewer().outline();
        dice = player.playout().dice();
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
        boolean tries = turn.moves().size() > 1
                && dice.nextInt(outline.hasChance() ? MOVES_PER_TRY_WITH_CHANCE : MOVES_PER_TRY) == 0;
        steps.add(new Step<>(state, expected, !tries));
        return tries ? player.playout().afterAny(state, turn) : best.state();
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
        List<Lesson> lessons = new ArrayList<>();
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step<S> step = steps.get(i);
            float[] expected = step.expected();
            float trust = step.followed() ? TRUST_IN_THE_SEQUEL : 0;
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
