package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.grid.Symmetry;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a training has come. The strength is measured after 250 games, and again whenever their number has doubled. In those
 * matches a model looks only one move ahead, so an engine plays much better with it.
 *
 * @param <S> the type of a state
 */
public final class Progress<S> {
    private static final int BAR = 20;
    private static final String BARS = "####################--------------------";

    /** What a training has come to, by its last measurement. */
    public enum Verdict {
        /** The model beats random moves, and nothing shows that it has stopped gaining. More training should pay. */
        STILL_IMPROVING,

        /** The model beats random moves, but a long match showed no gain from the last doubling of its games. */
        LEVELLED_OFF,

        /** The model was not shown to beat random moves, or the training was too short to measure it. */
        DID_NOT_LEARN
    }

    private final Model<S> model;
    private final long games;
    private final long nodes;
    private final Duration elapsed;
    private final List<Symmetry> symmetries;
    private final List<Symmetry> leftOut;
    private final @Nullable Exam exam;
    private final boolean isLast;
    private final boolean rarelyFinishes;

    Progress(
            Model<S> model, Tutor<S, ?> tutor, Plan<S> plan, Allowance allowance, @Nullable Exam exam, boolean isLast) {
        this.model = model;
        this.exam = exam;
        this.isLast = isLast;
        games = tutor.games();
        rarelyFinishes = tutor.rarelyFinishes();
        nodes = allowance.nodes();
        elapsed = allowance.elapsed();
        symmetries = List.copyOf(tutor.board().symmetries());
        leftOut = plan.board().symmetries();
        leftOut.removeIf(symmetry -> games == 0 || symmetries.contains(symmetry));
    }

    /** {@return the best model so far} */
    public Model<S> model() {
        return model;
    }

    /** {@return how many games this training has learnt from} */
    public long games() {
        return games;
    }

    /** {@return the calls of <code>play</code> so far, which is what a limit of nodes counts} */
    public long nodes() {
        return nodes;
    }

    /** {@return the time since the training began} */
    public Duration elapsed() {
        return elapsed;
    }

    /** {@return the board's symmetries that the training uses, named or found, without the identity} */
    public List<Symmetry> symmetries() {
        return symmetries;
    }

    /**
     * {@return the latest match against players who move at random; empty before the first} Partners, who always get the same,
     * are measured as one player.
     */
    public Optional<Standing> againstRandom() {
        return Optional.ofNullable(exam).map(Exam::random);
    }

    /**
     * {@return the latest match against the best of the models that were measured earlier; empty before the first} While it has
     * a clear lead, more training pays.
     */
    public Optional<Standing> againstEarlier() {
        return Optional.ofNullable(exam).map(Exam::earlier);
    }

    /** {@return what the training has come to; empty in every report but the last} */
    public Optional<Verdict> verdict() {
        return isLast ? Optional.of(verdictSoFar()) : Optional.empty();
    }

    private Verdict verdictSoFar() {
        if (exam == null || !exam.beatsRandomMoves()) {
            return Verdict.DID_NOT_LEARN;
        }
        return exam.isLevel() ? Verdict.LEVELLED_OFF : Verdict.STILL_IMPROVING;
    }

    private String advice() {
        return switch (verdictSoFar()) {
            case STILL_IMPROVING -> "Still improving: more training should pay.";
            case LEVELLED_OFF -> "Levelled off: more training will add little. Better features may.";
            case DID_NOT_LEARN -> {
                if (rarelyFinishes) {
                    yield "Did not learn: most games never ended. Check that the goal can be reached, and add a feature that says how near it is.";
                }
                yield exam == null
                        ? "Did not learn enough to be measured, which takes " + Tuning.FIRST_EXAM
                                + " games. Train for longer."
                        : "Did not learn to beat random moves. Train for longer, and check that the features show all that decides the game.";
            }
        };
    }

    /** A line for a training that takes so long. It has 79 characters, so that the next one can overwrite it. */
    String bar(Duration time) {
        int done = (int) Math.min(BAR, BAR * elapsed.toMillis() / Math.max(1, time.toMillis()));
        String line = String.format(Locale.ROOT, "[%s] %,d games", BARS.substring(BAR - done, 2 * BAR - done), games)
                + (exam == null ? "" : ", " + Exam.share(exam.earlier(), exam.earlierGames()) + " against its past");
        return String.format(Locale.ROOT, "%-79s", line);
    }

    /**
     * {@return a line such as "12 s, 8,300 games: wins 100% (89 to 100) against random moves, 64% (55 to 72) against an earlier
     * self; par is 50%"} The brackets hold 95% intervals. Games that were stopped as endless count as ties, and the line says how
     * many there were. The last report has the verdict on a second line, with what to try.
     */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%d s, %,d games", elapsed.toMillis() / 1_000, games)
                + (exam == null ? "" : ": " + exam)
                + (isLast ? "\n" + advice() : "")
                + (isLast && !leftOut.isEmpty() ? " Play did not bear out " + leftOut + ", so it was not used." : "");
    }
}
