package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.learn.Playout.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays games for the {@link Student}, and keeps the student true to the {@link Evidence}. Self-play may find a prize, a kind of
 * piece or a partnership that the survey missed. For a wider scale or a higher count the weights are converted. For anything else
 * a student with a new {@link Layout} takes over, and first learns the latest games again. Any number of threads may call it.
 */
final class Tutor<S, M> {
    private final Plan<S> plan;
    private final Evidence evidence;
    private final Neighbours neighbours;
    private final Survey.Extent extent;
    private final Identity surveyed;

    /** An earlier model that cannot learn. It plays the first games, and so hands on what it knows. */
    private final @Nullable SavedModel teacher;

    /** The newest comes first. */
    private final Deque<SelfPlay<S>> latest = new ArrayDeque<>();

    private int latestPositions;
    private Identity identity;
    private long games;
    private long unfinished;
    private long pliesOfFinished;
    private volatile Board board;
    private volatile Student student;
    private volatile float haste;
    private volatile boolean looksAhead;

    /** The model of the last student that was replaced, until the examiner takes it. */
    private byte[] retired = {};

    Tutor(Plan<S> plan, Playout<S, M> playout) {
        this.plan = plan;
        Survey<S, M> survey = new Survey<>(plan, playout);
        evidence = survey.evidence;
        neighbours = survey.neighbours;
        extent = survey.extent;
        board = survey.board;
        surveyed = survey.identity;
        identity = surveyed;
        SavedModel earlier = earlierModel(plan);
        if (earlier != null) {
            evidence.add(earlier);
            identity = earlier.identity().traces().size() < surveyed.traces().size() ? surveyed : earlier.identity();
        }
        Weights weights = earlier == null ? null : earlier.weights();
        teacher = weights == null ? earlier : null;
        if (teacher != null && plan.earlier != null) {
            retired = plan.earlier.save();
        }
        student = earlier == null || weights == null
                ? beginner(evidence.outline(), survey.places, playout.dice())
                : new Student(earlier.outline(), weights, earlier.lessons());
        haste = evidence.haste();
    }

    /** Null if there is none, or it has learnt nothing. */
    private static @Nullable SavedModel earlierModel(Plan<?> plan) {
        SavedModel earlier = plan.earlier == null ? null : ModelFormat.read(plan.earlier.save());
        return earlier != null && earlier.lessons() > 0 ? earlier : null;
    }

    private Student beginner(Outline outline, int[][] places, Dice dice) {
        return new Student(outline, Weights.scattered(layout(outline, places).wiring(), dice), 0);
    }

    private Layout layout(Outline outline, int[][] places) {
        // In a game of dice, small numbers are mostly faces and flags. A plain network learns those better.
        boolean isOfDice = outline.has(Trait.CHANCE) && !outline.has(Trait.SECRETS);
        Layout.Shape shape = isOfDice || !plan.groups.all().isEmpty() ? plan.groups : neighbours;
        return new Layout(outline, board, shape, places, evidence.highest(board, places));
    }

    /** Plays some games with a fixed copy of the weights, and has them learnt. Other threads play on meanwhile. */
    void playAndTeach(Playout<S, M> playout) {
        Student player = student;
        Viewer<S, M> viewer = viewer(playout, player.outline);
        Greedy<S, M> greedy = teacher != null && player.lessons() < Math.min(teacher.lessons(), Tuning.TAUGHT_LESSONS)
                ? new Greedy<>(playout, viewer(playout, teacher.outline()), teacher.judge())
                : new Greedy<>(playout, viewer, player.judge());
        List<SelfPlay<S>> played = new ArrayList<>();
        List<List<Lesson>> lessons = new ArrayList<>();
        int count = 0;
        while (count < player.appetite()) {
            SelfPlay<S> game =
                    SelfPlay.of(greedy, plan.nextDeal(playout.dice()), looksAhead ? extent : Survey.Extent.NONE);
            List<Lesson> ofGame = game.lessons(viewer, haste);
            played.add(game);
            lessons.add(ofGame);
            count += ofGame.size();
        }
        handIn(player.outline, played, lessons, playout);
        // With many threads, lessons come faster than one thread can learn them. Some are then passed over.
        student.study(Tuning.MOST_ARREARS * count, board, playout.dice());
    }

    private synchronized void handIn(
            Outline ofLessons, List<SelfPlay<S>> played, List<List<Lesson>> lessons, Playout<S, M> playout) {
        List<Lesson> all = new ArrayList<>();
        for (int i = 0; i < played.size(); i++) {
            evidence.add(
                    played.get(i).game(),
                    lessons.get(i).stream().map(Lesson::view).collect(Collectors.toList()));
            remember(played.get(i));
            all.addAll(lessons.get(i));
        }
        haste = evidence.haste();
        Outline outline = evidence.revised(student.outline);
        Optional<Wiring> grown = layout(outline, student.wiring.places).grown(student.wiring);
        if (grown.isPresent() && student.canConvertTo(outline)) {
            student = student.converted(outline, grown.get());
            student.remember(outline.equals(ofLessons) ? all : lessons(played, viewer(playout, outline)));
        } else {
            beginAnew(student.wiring.places, playout);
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

    private void beginAnew(int[][] places, Playout<S, M> playout) {
        Outline outline = evidence.outline();
        List<Lesson> lessons = lessons(latest, viewer(playout, outline));
        // Seats that were taken for opposed have shown only the mover's numbers so far.
        lessons.forEach(lesson -> evidence.see(lesson.view().numbers()));
        Student next = beginner(outline, places, playout.dice());
        next.remember(lessons);
        next.study(lessons.size(), board, playout.dice());
        retired = model();
        student = next;
    }

    private List<Lesson> lessons(Iterable<SelfPlay<S>> played, Viewer<S, M> viewer) {
        List<Lesson> lessons = new ArrayList<>();
        played.forEach(game -> lessons.addAll(game.lessons(viewer, haste)));
        return lessons;
    }

    private Viewer<S, M> viewer(Playout<S, M> playout, Outline outline) {
        return new Viewer<>(playout.rules(), plan.features, outline, playout.meter());
    }

    /** Tries the symmetries, and the seats' facing and sight, on the latest games, which go where random games never went. */
    synchronized void reviewBoard(Playout<S, M> playout) {
        evidence.compareSights(latestGames(), plan.features);
        Board kept = new Symmetries<>(plan, playout.rules(), playout.meter()).review(board, latestGames());
        int[][] places = new Facing<>(plan.features, kept, latestGames()).places(student.wiring.places);
        if (!kept.equals(board)) {
            board = kept;
            beginAnew(places, playout);
        } else if (!Arrays.deepEquals(places, student.wiring.places)) {
            retired = model();
            student = student.converted(student.outline, student.wiring.withPlaces(places));
        }
    }

    /** Says whether one move ahead has proved to be too little. Only a game for two sides can have a {@link Lookahead}. */
    void lookAhead(boolean isNeeded) {
        looksAhead = isNeeded && plan.start instanceof GameState<?, ?>;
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
        return student.model(identity);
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

    Board board() {
        return board;
    }
}
