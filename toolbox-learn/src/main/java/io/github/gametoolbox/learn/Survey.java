package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.TreeSet;

/** Plays some games at random, to find the {@link Outline} of a game and how high its features go, and makes a model to fit. */
final class Survey<S, M> implements Playout.Chooser<S, M> {
    private static final int MOST_GAMES = 300;
    private static final int ENOUGH_POSITIONS = 50_000;
    private static final int HIDDEN_ALONE = 256;
    private static final int HIDDEN_BESIDE_PATTERNS = 32;

    private final Playout<S, M> playout;
    private final Features<S> features;
    private final S start;
    private final Board board;
    private final int seats;
    private final int[] highest;
    private final TreeSet<Double> payoffs = new TreeSet<>();
    private final TreeSet<Double> totals = new TreeSet<>();
    private boolean hasChance;
    private int positions;

    Survey(Playout<S, M> playout, Features<S> features, S start, Board board) {
        this.playout = playout;
        this.features = features;
        this.start = start;
        this.board = board;
        seats = playout.rules().seats();
        if (seats > Outline.MOST_SEATS) {
            throw new IllegalArgumentException(
                    "A learner takes 1 to " + Outline.MOST_SEATS + " seats, but the game has " + seats + ".");
        }
        if (playout.rules().payoffs(start) != null) {
            throw new IllegalArgumentException("A learner needs a game that is still on, but got: " + start);
        }
        highest = Viewer.numbers(features, start, 0, 0).clone();
        if (board.cells() > highest.length) {
            throw new IllegalArgumentException("A board of " + board.width + "x" + board.height + " needs "
                    + board.cells() + " numbers, but the features give " + highest.length + ".");
        }
    }

    /** A model that has learnt nothing. If a limit cuts the survey short, it never will, and later training starts anew. */
    SavedModel blankModel() {
        long fingerprint = 0;
        try {
            playAtRandom();
            fingerprint = Fingerprint.of(playout.rules(), features, start, playout.meter());
        } catch (Meter.Spent spent) {
            // The meter stays spent, so the training ends at its first move.
        }
        Outline outline = new Outline(seats, seats == 2 && totals.size() <= 1, hasChance, highest.length, scale());
        Patterns patterns = Patterns.of(board, highest, outline.roles());
        int hidden = patterns.all().isEmpty()
                ? HIDDEN_ALONE
                : patterns.holdKinds() && board.cells() == highest.length ? 0 : HIDDEN_BESIDE_PATTERNS;
        Weights weights = new Weights(outline, patterns, hidden);
        for (int number = 0; number < highest.length; number++) {
            weights.allow(number, highest[number]);
        }
        weights.scatter(playout.dice());
        return new SavedModel(outline, weights, fingerprint, 0);
    }

    private void playAtRandom() {
        for (int game = 0; game < MOST_GAMES && positions < ENOUGH_POSITIONS; game++) {
            double[] end = playout.play(start, this);
            for (double payoff : end) {
                payoffs.add(payoff + 0.0); // Adding 0 turns -0.0 into 0.0.
            }
            totals.add(seats == 2 && end[0] != -end[1] ? end[0] + end[1] : 0);
        }
    }

    @Override
    public S choose(S state, Turn<M> turn) {
        look(state);
        return playout.afterAny(state, turn);
    }

    @Override
    public void meetChance(S state) {
        hasChance = true;
        look(state);
    }

    private void look(S state) {
        positions++;
        for (int seat = 0; seat < seats; seat++) {
            int[] numbers = Viewer.numbers(features, state, seat, highest.length);
            for (int i = 0; i < numbers.length; i++) {
                highest[i] = Math.max(highest[i], numbers[i]);
            }
        }
    }

    /** Two sides have finite payoffs only for points and draws. Elsewhere, two or three are a win, a loss and a draw. */
    private Scale scale() {
        double[] finite =
                payoffs.stream().mapToDouble(x -> x).filter(Double::isFinite).toArray();
        boolean hasSides = start instanceof GameState<?, ?>;
        if (finite.length < 2) {
            double only = finite.length == 0 ? 0 : finite[0];
            return new Scale(only, Math.max(1, Math.abs(only)), hasSides);
        }
        double low = finite[0];
        double high = finite[finite.length - 1];
        return new Scale(low / 2 + high / 2, high / 2 - low / 2, !hasSides && finite.length <= 3);
    }
}
