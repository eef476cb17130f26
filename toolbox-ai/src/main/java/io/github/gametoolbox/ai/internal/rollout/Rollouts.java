package io.github.gametoolbox.ai.internal.rollout;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Appraiser;
import io.github.gametoolbox.ai.internal.seats.Judge;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Searches with an evaluation where there are secrets. A tree is of little use there: with a hand of cards no view comes twice, so
 * the seats in it would move at random. These are truncated rollouts, as in Backgammon programs (Tesauro and Galperin):
 *
 * <pre>
 * judge each move at a {@linkplain Glances glance}; the best is the favourite
 * again and again:
 *     guess the secrets
 *     play on from the favourite and from some of its rivals, with every seat choosing at a glance
 *     note how much more than the favourite each rival has gained on its glance
 * </pre>
 *
 * <p>A few rollouts say less than a good evaluation does. So a gain counts only as far as luck cannot explain it.
 */
public final class Rollouts<S, M> implements Appraiser<S, M> {
    private static final int FEWEST_GUESSES = 8;
    private static final int MOST_GUESSES = 64;
    private static final int FEWEST_GUESSES_IN_A_ROLLOUT = 2;
    private static final int MOST_GUESSES_IN_A_ROLLOUT = 4;

    /** A rollout ends once the seat has had another choice, or after so many plies. Longer ones add more luck than insight. */
    private static final int MOST_PLIES = 256;

    /** What is put down to luck shrinks with the rollouts: it is the gain's whole error after so many, and half of it in the end. */
    private static final double FEW_ROLLOUTS = 16;

    /** Where a search ends that no limit would end. */
    private static final int MOST_ROUNDS = 1_000;

    /** A return is noticed after up to so many other views. */
    private static final int LONGEST_CIRCLE = 64;

    private final Judge<S> judge;
    private final long seed;
    private final Appraiser<S, M> withoutSecrets;

    /** The views of the latest searches, the newest first. */
    private final List<S> latest = new ArrayList<>();

    /** How often play has come back to one of them. Each time brings new dice, or it might go round for ever. */
    private int returns;

    public Rollouts(Judge<S> judge, long seed, Appraiser<S, M> withoutSecrets) {
        this.judge = judge;
        this.seed = seed;
        this.withoutSecrets = withoutSecrets;
    }

    @Override
    public List<Appraisal<M>> appraise(Rules<S, M> rules, S state, Budget budget) {
        Turn<M> turn = rules.turn(state);
        S view = rules.view(state, turn.seat());
        if (!rules.hasSecrets(view)) {
            return withoutSecrets.appraise(rules, state, budget);
        }
        remember(view);
        return new Call(rules, view, Turns.ofGuess(rules, view, state, turn), budget).run();
    }

    private void remember(S view) {
        int ago = latest.indexOf(view);
        if (ago != 0) {
            returns += ago > 0 ? 1 : 0;
            latest.add(0, view);
            latest.subList(Math.min(latest.size(), LONGEST_CIRCLE), latest.size())
                    .clear();
        }
    }

    private final class Call {
        private final Rules<S, M> rules;
        private final S view;
        private final int seat;
        private final List<M> moves;
        private final Budget budget;
        private final Glances<S, M> glances;
        private final double[] now;

        /** What the favourite has gained on its glance. */
        private final Spread level = new Spread();

        /** For each rival, how much more it has gained than the favourite. */
        private final Spread[] gains;

        Call(Rules<S, M> rules, S view, Turn<M> turn, Budget budget) {
            this.rules = rules;
            this.view = view;
            this.budget = budget;
            seat = turn.seat();
            moves = turn.moves();
            glances = new Glances<>(rules, judge, budget, view, turn);
            gains = new Spread[moves.size()];
            Arrays.setAll(gains, move -> new Spread());
            now = new double[rules.seats()];
            judge.judge(view, now);
        }

        List<Appraisal<M>> run() {
            SplitMix seeds = new SplitMix(seed + returns);
            try {
                budget.ignoreTheClockFor(moves.size());
                glances.take(FEWEST_GUESSES, MOST_GUESSES, new Dice(seeds.nextLong()));
                int favourite = glances.best();
                for (long round = 1; budget.depth() > 1 && (budget.canRunOut() || round <= MOST_ROUNDS); round++) {
                    playRound(round, favourite, seeds.nextLong());
                }
            } catch (Budget.Spent spent) {
                // This is how most searches end.
            }
            List<Appraisal<M>> appraisals = new ArrayList<>();
            for (int move = 0; move < gains.length; move++) {
                appraisals.add(appraise(move));
            }
            return appraisals;
        }

        /** The best rival plays in every round, the next in every 2nd, then in every 4th, 8th, 12th, 18th and so on. */
        private void playRound(long round, int favourite, long ofDice) {
            double ofFavourite = gain(favourite, ofDice);
            level.add(ofFavourite);
            List<Integer> rivals = IntStream.range(0, gains.length)
                    .filter(move -> move != favourite)
                    .boxed()
                    .sorted(Comparator.comparingDouble(move -> 0 - payoff(move)))
                    .collect(Collectors.toList());
            for (int rank = 1; rank <= rivals.size(); rank++) {
                if (round % Math.max(1, (long) rank * rank / 2) == 0) {
                    int rival = rivals.get(rank - 1);
                    gains[rival].add(gain(rival, ofDice) - ofFavourite);
                }
            }
        }

        /** The moves of a round get the same dice, and so the same guess. Much of the luck then cancels. */
        private double gain(int move, long ofDice) {
            Dice dice = new Dice(ofDice);
            S next = glances.after(rules.guess(view, seat, dice), move);
            double glance = glances.add(move, next);
            return playOn(next, dice) - glance;
        }

        private double playOn(S start, Dice dice) {
            S state = start;
            boolean hasChosen = false;
            Dice ofGuesses = new Dice(dice.nextInt(Integer.MAX_VALUE));
            for (int ply = 1; ply < Math.min(MOST_PLIES, budget.depth()) && !hasChosen; ply++) {
                Turn<M> turn = rules.turn(state);
                if (turn.isOver()) {
                    break;
                }
                hasChosen =
                        !turn.isChance() && turn.seat() == seat && turn.moves().size() > 1;
                M move = turn.isChance() ? rules.draw(turn, dice) : choice(state, turn, ofGuesses);
                budget.spend();
                state = rules.play(state, move);
            }
            return glances.worth(state, rules.payoffs(state));
        }

        private M choice(S state, Turn<M> turn, Dice dice) {
            if (turn.moves().size() == 1) {
                return turn.moves().get(0);
            }
            Glances<S, M> ofMover = new Glances<>(rules, judge, budget, state, turn);
            ofMover.take(FEWEST_GUESSES_IN_A_ROLLOUT, MOST_GUESSES_IN_A_ROLLOUT, dice);
            return turn.moves().get(ofMover.best());
        }

        private double payoff(int move) {
            Spread glance = glances.worths[move];
            return (glance.count() == 0 ? now[seat] : glance.mean()) + beyondLuck(level) + beyondLuck(gains[move]);
        }

        private Appraisal<M> appraise(int move) {
            Spread glance = glances.worths[move];
            boolean isSteady = glance.count() >= FEWEST_GUESSES && !glances.varies(move);
            double error = (isSteady ? 0 : glance.error()) + error(level) + error(gains[move]);
            return new Appraisal<>(moves.get(move), payoff(move), false, glances.ends[move] ? 1 : 2).within(error);
        }
    }

    private static double beyondLuck(Spread gain) {
        double luck = gain.error() * (1 + FEW_ROLLOUTS / gain.count()) / 2;
        return Math.signum(gain.mean()) * Math.max(0, Math.abs(gain.mean()) - luck);
    }

    /** A gain that does not count adds no error. */
    private static double error(Spread gain) {
        return beyondLuck(gain) == 0 ? 0 : gain.error();
    }
}
