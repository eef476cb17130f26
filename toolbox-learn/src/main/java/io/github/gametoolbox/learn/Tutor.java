package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.learn.Playout.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Plays games for the {@link Student}, and keeps the student true to the {@link Evidence}. Self-play may find a prize, a kind of
 * piece or a partnership that the survey missed. For a wider scale the weights are converted. For anything else a student with a
 * new {@link Layout} takes over, and first learns the latest games again. Any number of threads may call it.
 */
final class Tutor<S, M> {
    private final Plan<S> plan;
    private final Evidence evidence;
    private final Neighbours neighbours;
    private final Identity surveyed;

    /** The newest comes first. */
    private final Deque<SelfPlay<S>> latest = new ArrayDeque<>();

    private int latestPositions;
    private Board board;
    private Identity identity;
    private long games;
    private long unfinished;
    private long pliesOfFinished;
    private volatile Student student;
    private volatile float haste;

    /** The model of the last student that was replaced, until the examiner takes it. */
    private byte[] retired = {};

    Tutor(Plan<S> plan, Playout<S, M> playout) {
        this.plan = plan;
        Survey<S, M> survey = new Survey<>(plan, playout);
        evidence = survey.evidence;
        neighbours = survey.neighbours;
        board = survey.board;
        surveyed = survey.identity;
        SavedModel earlier = plan.earlier == null ? null : SavedModel.fromBytes(plan.earlier.save());
        if (earlier != null && earlier.lessons() > 0) {
            evidence.add(earlier.outline(), earlier.weights());
            identity = earlier.identity().traces().size() < surveyed.traces().size() ? surveyed : earlier.identity();
            student = new Student(earlier.outline(), earlier.weights(), earlier.lessons(), board.cells() > 0);
        } else {
            identity = surveyed;
            student = beginner(evidence.outline(), playout.dice());
        }
        haste = evidence.haste();
    }

    private Student beginner(Outline outline, Dice dice) {
        Weights weights = new Layout(outline, board, neighbours, evidence.highest(board)).weights();
        weights.scatter(dice);
        return new Student(outline, weights, 0, board.cells() > 0);
    }

    /** Plays a batch of games with a fixed copy of the weights, and has them learnt. Other threads play on meanwhile. */
    void playAndTeach(Playout<S, M> playout) {
        Student player = student;
        Viewer<S, M> viewer = viewer(playout, player.outline);
        Greedy<S, M> greedy = new Greedy<>(playout, viewer, player.judge());
        List<SelfPlay<S>> batch = new ArrayList<>();
        List<List<Lesson>> lessons = new ArrayList<>();
        int wanted = player.batchSize();
        while (wanted > 0) {
            SelfPlay<S> game = SelfPlay.of(greedy, plan.start);
            List<Lesson> ofGame = game.lessons(viewer, haste);
            batch.add(game);
            lessons.add(ofGame);
            wanted -= ofGame.size();
        }
        teach(player, batch, lessons, playout);
    }

    private synchronized void teach(
            Student player, List<SelfPlay<S>> batch, List<List<Lesson>> lessons, Playout<S, M> playout) {
        List<Lesson> all = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            evidence.add(
                    batch.get(i).game(),
                    lessons.get(i).stream().map(Lesson::view).collect(Collectors.toList()));
            remember(batch.get(i));
            all.addAll(lessons.get(i));
        }
        haste = evidence.haste();
        Outline outline = evidence.revised(student.outline);
        if (!student.canConvertTo(outline)
                || !student.fits(new Layout(outline, board, neighbours, evidence.highest(board)))) {
            beginAnew(playout);
        } else if (outline.equals(student.outline) && player.equals(student)) {
            study(student, all, playout.dice());
        } else {
            student = student.converted(outline);
            study(student, lessons(batch, viewer(playout, outline)), playout.dice());
        }
    }

    private void remember(SelfPlay<S> played) {
        games++;
        unfinished += played.game().payoffs() == null ? 1 : 0;
        pliesOfFinished += played.game().payoffs() == null ? 0 : played.game().length();
        latest.addFirst(played);
        latestPositions += played.game().length();
        int most = Math.min(Tuning.REMEMBERED_POSITIONS, Tuning.REMEMBERED_NUMBERS / student.outline.numbers());
        while (latestPositions - latest.getLast().game().length() >= most) {
            latestPositions -= latest.removeLast().game().length();
        }
    }

    private void beginAnew(Playout<S, M> playout) {
        Outline outline = evidence.outline();
        List<Lesson> lessons = lessons(latest, viewer(playout, outline));
        // Seats that were taken for opposed have shown only the mover's numbers so far.
        lessons.forEach(lesson -> evidence.see(lesson.view().numbers()));
        Student next = beginner(outline, playout.dice());
        study(next, lessons, playout.dice());
        retired = model();
        student = next;
    }

    private List<Lesson> lessons(Iterable<SelfPlay<S>> played, Viewer<S, M> viewer) {
        List<Lesson> lessons = new ArrayList<>();
        played.forEach(game -> lessons.addAll(game.lessons(viewer, haste)));
        return lessons;
    }

    private void study(Student learner, List<Lesson> lessons, Dice dice) {
        List<Lesson> batch = new ArrayList<>();
        for (int pass = 0; pass < Tuning.PASSES; pass++) {
            for (Lesson lesson : dice.shuffled(lessons)) {
                batch.add(lesson.turned(board, dice));
            }
        }
        learner.learn(batch);
    }

    private Viewer<S, M> viewer(Playout<S, M> playout, Outline outline) {
        return new Viewer<>(playout.rules(), plan.features, outline, playout.meter());
    }

    /** Tries the symmetries on the latest games, which go where random games never went. */
    synchronized void reviewSymmetries(Playout<S, M> playout) {
        Board kept = new Symmetries<>(plan, playout.rules(), playout.meter()).review(board, latestGames());
        if (!kept.equals(board)) {
            board = kept;
            beginAnew(playout);
        }
    }

    /** Lets the model know its rules by the latest games too. */
    synchronized void traceLatestGames(Playout<S, M> playout) {
        if (!latest.isEmpty()) {
            List<Trace> traces = new ArrayList<>(surveyed.traces());
            traces.addAll(
                    Trace.of(latestGames(), playout.rules(), plan.features, Tuning.STORED_GAMES, Tuning.STORED_PLIES));
            identity = new Identity(surveyed.fingerprint(), traces);
        }
    }

    private List<Game<S>> latestGames() {
        return latest.stream().map(SelfPlay::game).collect(Collectors.toList());
    }

    synchronized byte[] model() {
        return student.model(identity).toBytes();
    }

    /** The model of a student that was replaced since the last call, or no bytes. */
    synchronized byte[] takeRetired() {
        byte[] model = retired;
        retired = new byte[0];
        return model;
    }

    synchronized long games() {
        return games;
    }

    /** Whether most games so far were given up as endless. */
    synchronized boolean rarelyFinishes() {
        return 2 * unfinished > games;
    }

    /** About ten times the plies of an average game that ended, or more. */
    synchronized int longGame() {
        return (int) (10 * (pliesOfFinished / Math.max(1, games - unfinished) + 10));
    }

    synchronized boolean isTeam() {
        return evidence.isTeam();
    }

    synchronized Board board() {
        return board;
    }
}
