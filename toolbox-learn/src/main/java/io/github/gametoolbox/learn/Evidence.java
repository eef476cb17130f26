package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.learn.Playout.Game;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What all games so far have shown, random or not. A model's {@link Outline} follows it. It is for one thread at a time. */
final class Evidence {
    /** So many different payoffs are more than a win, a loss and a draw. */
    private static final int MANY_PAYOFFS = 4;

    /** The share of repeats in self-play is that of about so many of the latest positions. */
    private static final float LATEST_POSITIONS = 20_000;

    private final int seats;
    private final boolean hasSides;
    private final int[] highest;

    /** The finite payoffs. Of many, only some are kept, with the lowest and the highest among them. */
    private final TreeSet<Double> payoffs = new TreeSet<>();

    private double lowestTotal = Double.POSITIVE_INFINITY;
    private double highestTotal = Double.NEGATIVE_INFINITY;
    private boolean seatsDiffer;
    private boolean sightsDiffer;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private long positions;
    private float repeats;
    private float repeatsAtRandom;

    Evidence(Plan<?> plan, int numbers) {
        seats = plan.rules.seats();
        hasSides = plan.start instanceof GameState<?, ?>;
        if (plan.isDealt) {
            traits.add(Trait.DEALT);
        }
        highest = new int[numbers];
        seatsDiffer = hasSides;
    }

    /** Takes the views of the game's positions, in which a seat's number of views is always the same. */
    void add(Game<?> game, List<View> views) {
        traits.addAll(game.traits());
        Set<Long> different = new HashSet<>();
        for (View view : views) {
            see(view.numbers());
            different.add(Hashes.of(Hashes.of(view.seat(), view.role()), view.numbers()));
        }
        positions += game.length();
        float share = game.length() / Math.min((float) positions, LATEST_POSITIONS + game.length());
        repeats += views.isEmpty() ? 0 : share * (1 - (float) different.size() / views.size() - repeats);
        double[] end = game.payoffs();
        if (end != null) {
            double total = 0;
            for (double payoff : end) {
                addPayoff(payoff);
                seatsDiffer |= payoff != end[0];
                total += payoff;
            }
            lowestTotal = Math.min(lowestTotal, hasSides ? 0 : total);
            highestTotal = Math.max(highestTotal, hasSides ? 0 : total);
        }
    }

    /** Adds what an earlier training must have seen. */
    void add(SavedModel earlier) {
        Outline outline = earlier.outline();
        Scale scale = outline.scale();
        traits.addAll(outline.traits());
        if (!hasSides || !scale.bounded()) {
            for (double value : scale.bounded() ? new double[] {-1, 1} : new double[] {-1, -0.5, 0.5, 1}) {
                addPayoff(scale.payoff(value));
            }
        }
        seatsDiffer |= outline.opposed();
        highestTotal = outline.opposed() ? highestTotal : Double.POSITIVE_INFINITY;
        see(earlier.judge().highest());
    }

    /** Looks whether the features show one of two seats what they hide from the other. */
    <S> void compareSights(List<Game<S>> games, Features<S> features) {
        sightsDiffer = sightsDiffer || (seats == 2 && !hasSides && !SeatFacts.areShared(games, features));
    }

    void see(int[] numbers) {
        for (int i = 0; i < numbers.length; i++) {
            highest[i] = Math.max(highest[i], numbers[i]);
        }
    }

    /** Payoffs that differ only by rounding are one. */
    private void addPayoff(double payoff) {
        double rounding = 1e-12 * Math.abs(payoff);
        for (double known : payoffs) {
            if (Math.abs(known - payoff) <= rounding) {
                return;
            }
        }
        // Adding 0 turns -0.0 into 0.0.
        if (Double.isFinite(payoff) && payoffs.add(payoff + 0.0) && payoffs.size() > MANY_PAYOFFS) {
            payoffs.remove(payoffs.higher(payoffs.first()));
        }
    }

    /** Says that the games from here on are no longer random. */
    void endSurvey() {
        repeatsAtRandom = repeats;
    }

    /**
     * What each move takes off a value. Where play can wander, every way to a win would otherwise seem as good as any other, and
     * a player would never get there. Where it cannot, this is 0, and a value is the expected payoff.
     */
    float haste() {
        float wandering = Math.max(repeats, repeatsAtRandom);
        return Tuning.MOST_HASTE * wandering * wandering * wandering;
    }

    /** Whether several seats have always got the same, as partners do. */
    boolean isTeam() {
        return seats > 1 && !seatsDiffer;
    }

    /** How high the number in each place has gone. A cell counts for its mirror images too. */
    int[] highest(Board board, int[][] places) {
        return withImages(withImages(highest, board.images), Arrays.asList(places));
    }

    private static int[] withImages(int[] highest, List<int[]> images) {
        int[] all = highest.clone();
        for (int[] image : images) {
            for (int cell = 0; cell < image.length; cell++) {
                all[image[cell]] = Math.max(all[image[cell]], highest[cell]);
            }
        }
        return all;
    }

    Outline outline() {
        Scale scale = scale();
        boolean areRivals = seats == 2 && seatsDiffer && highestTotal - lowestTotal <= 1e-9 * scale.spread();
        boolean opposed = hasSides || (areRivals && !sightsDiffer && !traits.contains(Trait.SECRETS));
        return new Outline(seats, opposed, EnumSet.copyOf(traits), highest.length, scale);
    }

    /** The outline that a model should have now. It is the old one while that still fits. */
    Outline revised(Outline old) {
        Outline now = outline();
        Scale scale =
                payoffs.isEmpty() ? old.scale() : old.scale().revised(now.scale(), payoffs.first(), payoffs.last());
        return new Outline(seats, now.opposed(), now.traits(), now.numbers(), scale);
    }

    /** Two sides have finite payoffs only for points and draws. Elsewhere, two or three are a win, a loss and a draw. */
    private Scale scale() {
        if (payoffs.size() < 2) {
            double only = payoffs.isEmpty() ? 0 : payoffs.first();
            return new Scale(only, only == 0 ? 1 : Math.abs(only), hasSides);
        }
        double low = payoffs.first();
        double high = payoffs.last();
        return new Scale(low / 2 + high / 2, high / 2 - low / 2, !hasSides && payoffs.size() < MANY_PAYOFFS);
    }
}
