package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks that the true state is among those that a guess can be. That finds a guess which ignores its dice, and one which
 * loses something public, such as the score.
 *
 * <p>It can tell only where the guesses are few enough to list, as near the end of a card game. A guess may tidy the state,
 * so it counts as the truth if it plays alike. A guess may also rule out what a sensible player would not have done. So the
 * truth must be missing in most positions, unless the dice never make a difference at all.
 */
final class GuessRangeCheck<S, M> implements Check<S, M> {
    private static final int FEW_GUESSES = 6;
    private static final int DRAWS = 40;
    private static final int DRAWS_TO_BE_SURE = 5_000;
    private static final int LINES_IN_STEP = 8;
    private static final int STEPS_PER_GAME = 600;
    private static final int MISSES_FOR_EACH_FIND = 2;

    /** A good guess may seldom draw what chance seldom does. This is the least likelihood, beside that of the likeliest. */
    private static final double LIKELY = 0.05;

    private final Position<S, M> start;
    private final Dice dice;
    private final Allowance steps = new Allowance(0);
    private final Allowance confirmations = new Allowance(5);
    private final Allowance pliesToReplay = new Allowance(20_000);

    private boolean diceMatter;
    private int finds;
    private int misses;
    private @Nullable AssertionError firstMiss;

    GuessRangeCheck(Position<S, M> start, long seed) {
        this.start = start;
        this.dice = new Dice(seed);
    }

    @Override
    public void beginGame(double effort) {
        steps.add((long) (effort * STEPS_PER_GAME));
    }

    @Override
    public void visit(Visit<S, M> visit) {
        Position<S, M> position = visit.position();
        if (position.isChance() || !steps.take(DRAWS)) {
            return;
        }
        List<Position<S, M>> guesses = guesses(position, DRAWS);
        diceMatter |= guesses.size() > 1;
        if (guesses.size() > FEW_GUESSES || (guesses.size() == 1 && position.equalsState(guesses.get(0).state))) {
            return;
        }
        String difference = differenceFromAll(position, guesses);
        if (difference == null) {
            finds++;
            return;
        }
        misses++;
        if (firstMiss == null && isLikely(position) && confirmations.take(1)) {
            confirm(position, guesses, difference);
        }
    }

    private void confirm(Position<S, M> position, List<Position<S, M>> guesses, String difference) {
        if (guesses(position, DRAWS_TO_BE_SURE).size() > guesses.size()) {
            diceMatter = true;
            return;
        }
        firstMiss = position.fault(
                "guess() never gives seat " + position.turn.seat() + " the true state. With " + DRAWS_TO_BE_SURE
                        + " different dice it gave " + (guesses.size() == 1 ? "one state" : guesses.size() + " states")
                        + ". Take the truth and the guess below: " + (difference.startsWith("differ") ? "they " : "")
                        + difference + ". Keep all that the seat can see, and draw the rest with the dice.",
                guesses.get(guesses.size() - 1));
    }

    @Override
    public void finish() {
        if (firstMiss != null && (!diceMatter || misses > MISSES_FOR_EACH_FIND * finds)) {
            throw firstMiss;
        }
    }

    /** The distinct guesses of the seat to move. It stops when they are more than a few. */
    private List<Position<S, M>> guesses(Position<S, M> position, int draws) {
        List<Position<S, M>> guesses = new ArrayList<>();
        for (int draw = 0; draw < draws && guesses.size() <= FEW_GUESSES; draw++) {
            Position<S, M> guess = position.guess(position.turn.seat(), dice.nextInt(Integer.MAX_VALUE));
            if (guesses.stream().noneMatch(known -> known.equalsState(guess.state))) {
                guesses.add(guess);
            }
        }
        return guesses;
    }

    /** How the last guess plays differently from the truth, or null if any of them seems to play alike. */
    private @Nullable String differenceFromAll(Position<S, M> truth, List<Position<S, M>> guesses) {
        if (guesses.stream().anyMatch(guess -> truth.equalsState(guess.state))) {
            return null;
        }
        String difference = null;
        for (Position<S, M> guess : guesses) {
            difference = null;
            for (int line = 0; line < LINES_IN_STEP && difference == null; line++) {
                difference = truth.differenceInPlay(guess, dice, steps);
            }
            if (difference == null) {
                break;
            }
        }
        return difference;
    }

    /** The walk takes a rare outcome of chance as often as a common one. */
    private boolean isLikely(Position<S, M> position) {
        if (!pliesToReplay.take(position.route.length())) {
            return false;
        }
        Position<S, M> reached = start;
        for (M move : position.route.moves()) {
            Position<S, M> before = reached;
            if (before.isChance()
                    && before.odds.getOrDefault(move, 0L) < LIKELY * Collections.max(before.odds.values())) {
                return false;
            }
            reached = reached.play(move);
        }
        return true;
    }
}
