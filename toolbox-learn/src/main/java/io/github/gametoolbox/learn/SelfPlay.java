package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.learn.Playout.Game;
import io.github.gametoolbox.learn.Playout.Ply;
import io.github.gametoolbox.learn.Survey.Extent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game of a {@link Greedy} player against itself, and its lessons. This is TD(λ), by Sutton: a position is worth a blend
 * of what the player thought after its best move, and of what the next position turned out to be worth.
 *
 * <p>Now and then a seat makes a random move, so that it meets new positions, and always where the game has been before. What
 * follows says nothing about best play, so it counts for nothing in the positions before.
 *
 * <p>Where a {@link Lookahead} is needed, endings decide the game, and all else is learnt from them. So there some games begin with
 * many blind moves, which cost little.
 *
 * @param steps one for each move of the game, but for the blind ones
 * @param skipped how many moves were made blindly, before the first step
 * @param scale that of the values in the steps
 */
record SelfPlay<S>(Game<S> game, List<Step> steps, int skipped, Scale scale) {
    /**
     * @param expected where a seat chose, each seat's value after the best move
     * @param followed whether that move was played
     * @param isRepeat whether the game had been here before. The haste is then highest, or a circle would keep any value.
     */
    @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
    record Step(float @Nullable [] expected, boolean followed, boolean isRepeat) {}

    private static final Step OF_CHANCE = new Step(null, true, false);

    /** Takes the extent of a random game if a lookahead is needed, and else {@link Extent#NONE}. */
    static <S, M> SelfPlay<S> of(Greedy<S, M> player, int deal, Extent extent) {
        Seats<S, M> seats = new Seats<>(player, extent);
        Game<S> game = player.playout().play(deal, seats);
        return new SelfPlay<>(game, seats.steps, game.length() - seats.steps.size(), seats.outline.scale());
    }

    private static final class Seats<S, M> implements Playout.Chooser<S, M> {
        private final Greedy<S, M> player;
        private final Lookahead<S, M> lookahead;
        private final Outline outline;
        private final Dice dice;
        private final int randomOpening;
        private final List<Step> steps = new ArrayList<>();
        private int toSkip;

        Seats(Greedy<S, M> player, Extent extent) {
            lookahead = new Lookahead<>(player, extent.moves());
            this.player = player;
            outline = player.viewer().outline();
            dice = player.playout().dice();
            toSkip = extent.plies() > 0 && dice.nextInt(Tuning.GAMES_PER_BLIND_OPENING) == 0
                    ? dice.nextInt(extent.plies())
                    : 0;
            randomOpening = toSkip > 0 ? 0 : dice.nextInt(Tuning.manner(outline).longestOpening() + 1);
        }

        @Override
        public Ply<S> choose(S state, Turn<M> turn, boolean isRepeat) {
            if (toSkip > 0) {
                toSkip--;
                return player.playout().any(state, turn);
            }
            Greedy.Choice<S> best = lookahead.best(state, turn);
            float[] expected = new float[outline.seats()];
            for (int seat = 0; seat < expected.length; seat++) {
                expected[seat] = seat == turn.seat()
                        ? best.value()
                        : outline.opposed() ? -best.value() : player.value(best.state(), seat);
            }
            boolean isRandom = turn.moves().size() > 1
                    && (isRepeat
                            || steps.size() < randomOpening
                            || dice.nextInt(Tuning.manner(outline).movesPerRandomMove()) == 0);
            steps.add(new Step(expected, !isRandom, isRepeat));
            return isRandom ? player.playout().any(state, turn) : new Ply<>(best.move(), best.state());
        }

        @Override
        public void meetChance() {
            steps.add(OF_CHANCE);
        }
    }

    /**
     * @param viewer its outline may be a later one than the game was played with
     * @param haste the share of a value that each choice moves towards that of endless play
     */
    List<Lesson> lessons(Viewer<S, ?> viewer, float haste) {
        Outline outline = viewer.outline();
        float endless =
                outline.opposed() ? 0 : Math.max(-1, Math.min(1, outline.scale().value(0)));
        double[] payoffs = game.payoffs();
        float[] values = new float[outline.seats()];
        for (int seat = 0; seat < values.length; seat++) {
            values[seat] = payoffs == null ? endless : outline.scale().value(payoffs[seat]);
        }
        long choices = steps.stream().filter(step -> step.expected() != null).count();
        float usualTrust = Math.max(Tuning.manner(outline).trust(), 1 - Tuning.MOST_GUESSES / choices);
        List<Lesson> lessons = new ArrayList<>();
        for (int ply = steps.size() - 1; ply >= 0; ply--) {
            float[] expected = steps.get(ply).expected();
            float trust = steps.get(ply).followed() ? usualTrust : 0;
            for (int seat = 0; expected != null && seat < values.length; seat++) {
                float guess = outline.scale().converted(expected[seat], scale);
                float blend = guess + trust * (values[seat] - guess);
                values[seat] = blend + (steps.get(ply).isRepeat() ? Tuning.MOST_HASTE : haste) * (endless - blend);
            }
            for (int seat = 0; seat < (outline.opposed() ? 1 : values.length); seat++) {
                View view = viewer.view(game.state(skipped + ply), seat);
                lessons.add(new Lesson(view, values[view.seat()]));
            }
        }
        return lessons;
    }
}
