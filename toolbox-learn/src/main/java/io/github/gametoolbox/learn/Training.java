package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/**
 * One call of {@link Learner#train}. Each thread plays a batch of games with a fixed copy of the weights, and then hands the
 * lessons to the one {@link Student}. While that learns, the other threads play on. The caller's thread also measures and reports.
 */
final class Training<S, M> {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(1);

    /** Learning a lesson once more costs less than playing for a new one. */
    private static final int PASSES = 2;

    private final Plan<S> plan;
    private final Rules<S, M> rules;
    private final Allowance allowance;
    private final Board board;
    private final Dice dice;
    private final SavedModel first;
    private final Student student;
    private final AtomicLong games = new AtomicLong();
    private final AtomicLong lessonsMade = new AtomicLong();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();

    Training(Plan<S> plan, Rules<S, M> rules, Allowance allowance) {
        this.plan = plan;
        this.rules = rules;
        this.allowance = allowance;
        board = new Board(plan.width, plan.height, plan.symmetries);
        dice = new Dice(plan.seed);
        Survey<S, M> survey =
                new Survey<>(new Playout<>(rules, allowance.ofCaller(), dice), plan.features, plan.start, board);
        SavedModel earlier = plan.earlier == null ? null : SavedModel.fromBytes(plan.earlier.save());
        first = earlier != null && earlier.lessons() > 0 ? earlier : survey.blankModel();
        student = new Student(first);
    }

    Model<S> run() {
        Meter meter = allowance.ofCaller();
        Examiner<S, M> examiner =
                new Examiner<>(plan.start, new Playout<>(rules, meter, dice), viewer(meter), first.toBytes());
        List<Thread> helpers = new ArrayList<>();
        try {
            while (helpers.size() < plan.threads - 1) {
                helpers.add(startHelper(new Dice(dice.nextInt(Integer.MAX_VALUE))));
            }
            lead(examiner, meter);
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
        Model<S> best = best(examiner);
        report(examiner, best);
        return best;
    }

    private void lead(Examiner<S, M> examiner, Meter meter) {
        Duration nextReport = BETWEEN_REPORTS;
        while (allowance.canRunOut() || !examiner.hasStoppedGaining()) {
            playAndLearn(meter, dice);
            boolean examines = examiner.isDue(games.get());
            if (examines) {
                examiner.examine(student.model(), games.get(), longGame());
            }
            if (plan.listener != null && (examines || allowance.elapsed().compareTo(nextReport) >= 0)) {
                report(examiner, best(examiner));
                nextReport = allowance.elapsed().plus(BETWEEN_REPORTS);
            }
        }
    }

    private void playAndLearn(Meter meter, Dice own) {
        Greedy<S, M> player = new Greedy<>(new Playout<>(rules, meter, own), viewer(meter), student.judge());
        int wanted = student.batchSize();
        List<Lesson> lessons = new ArrayList<>();
        int played = 0;
        for (; lessons.size() < wanted; played++) {
            lessons.addAll(SelfPlay.lessons(player, plan.start));
        }
        List<Lesson> batch = new ArrayList<>();
        for (int pass = 0; pass < PASSES; pass++) {
            for (Lesson lesson : own.shuffled(lessons)) {
                batch.add(lesson.turned(board, own));
            }
        }
        student.learn(batch);
        lessonsMade.addAndGet(lessons.size());
        games.addAndGet(played);
    }

    /** About ten times the plies of an average game, or more. Each ply gives at least one lesson. */
    private int longGame() {
        return (int) (10 * (lessonsMade.get() / games.get() + 10));
    }

    private Viewer<S, M> viewer(Meter meter) {
        return new Viewer<>(rules, plan.features, first.outline(), meter);
    }

    private Model<S> best(Examiner<S, M> examiner) {
        return new Model<>(examiner.best(student.model()), plan.features);
    }

    private void report(Examiner<S, M> examiner, Model<S> best) {
        if (plan.listener != null) {
            plan.listener.accept(new Progress<>(
                    best,
                    games.get(),
                    allowance.nodes(),
                    allowance.elapsed(),
                    examiner.againstRandom(),
                    examiner.againstEarlier()));
        }
    }

    private Thread startHelper(Dice own) {
        Meter meter = allowance.ofHelper();
        Thread helper = new Thread(
                () -> {
                    try {
                        while (true) {
                            playAndLearn(meter, own);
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
