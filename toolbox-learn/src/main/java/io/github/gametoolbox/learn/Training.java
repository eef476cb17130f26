package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;

/**
 * One call of {@link Learner#train}. Each thread plays batches of games for the one {@link Tutor}. The caller's thread also
 * measures and reports.
 */
final class Training<S, M> {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(1);

    private final Plan<S> plan;
    private final Allowance allowance;
    private final Playout<S, M> playout;
    private final Tutor<S, M> tutor;
    private final Examiner<S, M> examiner;
    private final AtomicReference<Throwable> failure = new AtomicReference<>();

    Training(Plan<S> plan, Rules<S, M> rules, Allowance allowance) {
        this.plan = plan;
        this.allowance = allowance;
        playout = new Playout<>(rules, allowance.ofCaller(), new Dice(plan.seed));
        tutor = new Tutor<>(plan, playout);
        examiner = new Examiner<>(plan, playout, tutor.model());
        keepRetired();
    }

    Model<S> run() {
        List<Thread> helpers = new ArrayList<>();
        try {
            while (helpers.size() < plan.threads - 1) {
                helpers.add(startHelper(new Dice(playout.dice().nextInt(Integer.MAX_VALUE))));
            }
            lead();
        } catch (Meter.Spent spent) {
            // This is how most trainings end.
        } catch (CancellationException e) {
            // The arena has met an interrupt, unless this came from the game.
            if (!Thread.currentThread().isInterrupted()) {
                throw e;
            }
        } finally {
            allowance.stop();
            helpers.forEach(Training::await);
        }
        rethrowFailure();
        keepRetired();
        tutor.traceLatestGames(playout);
        Model<S> best = best();
        report(best, true);
        return best;
    }

    private void lead() {
        Duration nextReport = BETWEEN_REPORTS;
        while (allowance.canRunOut() || !examiner.hasStoppedGaining()) {
            tutor.playAndTeach(playout);
            if (examiner.isDue(tutor.games())) {
                tutor.reviewBoard(playout);
            }
            keepRetired();
            boolean examines = examiner.isDue(tutor.games());
            if (examines) {
                tutor.traceLatestGames(playout);
                examiner.examine(tutor);
            }
            if (plan.listener != null && (examines || allowance.elapsed().compareTo(nextReport) >= 0)) {
                report(best(), false);
                nextReport = allowance.elapsed().plus(BETWEEN_REPORTS);
            }
        }
    }

    private void keepRetired() {
        byte[] retired = tutor.takeRetired();
        if (retired.length > 0 && (plan.earlier != null || tutor.games() >= Tuning.FIRST_EXAM)) {
            examiner.retire(retired);
        }
    }

    private Model<S> best() {
        return new Model<>(examiner.best(tutor.model()), plan.features);
    }

    private void report(Model<S> best, boolean isLast) {
        if (plan.listener != null) {
            plan.listener.accept(new Progress<>(best, tutor, plan, allowance, examiner.latest(), isLast));
        }
    }

    private Thread startHelper(Dice dice) {
        Playout<S, M> own = new Playout<>(playout.rules(), allowance.ofHelper(), dice);
        Thread helper = new Thread(
                () -> {
                    try {
                        while (true) {
                            tutor.playAndTeach(own);
                        }
                    } catch (Meter.Spent spent) {
                        // The caller's thread has said stop.
                    } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                    } finally {
                        allowance.stop();
                    }
                },
                "toolbox-learn");
        helper.setDaemon(true);
        helper.start();
        return helper;
    }

    /** A helper ends at its next move, so this waits even if it is interrupted. */
    private static void await(Thread helper) {
        boolean interrupted = false;
        while (helper.isAlive()) {
            try {
                helper.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void rethrowFailure() {
        if (failure.get() instanceof Error error) {
            throw error;
        }
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
