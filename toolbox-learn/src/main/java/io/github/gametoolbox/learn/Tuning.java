package io.github.gametoolbox.learn;

/** The numbers that decide how well the learner learns. A stored model depends on none of them. */
final class Tuning {
    private Tuning() {}

    // The survey

    static final int SURVEY_GAMES = 300;
    static final int SURVEY_POSITIONS = 50_000;

    /** The survey keeps its first games, up to so many positions, to look for symmetries and neighbours in them. */
    static final int SAMPLE_POSITIONS = 6_000;

    /** A symmetry is tried on so many games, or fewer if they are long. */
    static final int MIRRORED_GAMES = 30;

    static final int MIRRORED_PLIES = 1_000;

    /** A model keeps so many plies of random games, and as many of its own, to know its rules by. */
    static final int STORED_PLIES = 1_000;

    static final int STORED_GAMES = 24;

    // The layout of a model

    static final int HIDDEN_ALONE = 256;
    static final int HIDDEN_BESIDE_PATTERNS = 32;
    static final int LONGEST_PATTERN = 8;
    static final int SHORTEST_LINE = 4;

    /** Numbers that go higher are taken to be counts, which good play drives further than random play does. */
    static final int HIGHEST_KIND = 5;

    /** Without a board, patterns are made if at least so many numbers are kinds, and at least half of all. */
    static final int FEWEST_KINDS = 8;

    /** Those patterns have from one to so many cells. */
    static final int LARGEST_GROUP = 6;

    /** If the highest numbers add up to more, neighbouring values of a count share a step. */
    static final int MOST_EXACT_STEPS = 8_000;

    /** A layout leaves room for the steps to double, or to grow by so many. */
    static final int SPARE_STEPS = 1_000;

    static final float FIRST_WEIGHTS = 0.1f;
    static final float FIRST_OUTPUTS = 0.1f;

    /** A model with a new layout first learns the latest games again, up to so many positions and numbers in all. */
    static final int REMEMBERED_POSITIONS = 30_000;

    static final int REMEMBERED_NUMBERS = 1_500_000;

    // Self-play

    /**
     * @param trust λ: how much of a position's value comes from what the next one turned out to be worth
     * @param movesPerRandomMove one move in so many is random, on average
     * @param longestOpening a game begins with up to so many random moves
     */
    record Manner(float trust, int movesPerRandomMove, int longestOpening) {}

    static final Manner WITHOUT_CHANCE = new Manner(0.8f, 10, 8);

    /** Dice bring new positions by themselves, and make what follows a poorer guide. */
    static final Manner WITH_CHANCE = new Manner(0.3f, 100, 0);

    /**
     * A value that is learnt from another guess takes on that guess's error, and in a long game these errors add up. So there
     * λ is raised, until a value rests on a chain of about this many guesses.
     */
    static final float MOST_GUESSES = 50;

    /** What each move takes off a value, in a game whose play does nothing but wander. */
    static final float MOST_HASTE = 0.03f;

    /** A longer game counts as endless. */
    static final int MOST_PLIES = 20_000;

    /** A game that has come back to a position so often, with no chance on the way, is given up. */
    static final int MOST_REPEATS = 200;

    /** In a game of points, an outright win is worth more than any margin that play has met. */
    static final float OUTRIGHT_WIN = 1.5f;

    /** A scale of points is widened once a payoff has a higher value. It is below that of an outright win. */
    static final float HIGHEST_VALUE = 1.4f;

    // Learning

    /** Learning a lesson once more costs less than playing for a new one. */
    static final int PASSES = 2;

    static final float ROW_RATE = 1;
    static final float OUTPUT_RATE = 0.001f;
    static final float TABLE_RATE = 10;
    static final float MET_AT_FIRST = 10;

    /** A lesson corrects at most this share of its error. With more, weights could swing ever wider. */
    static final float LARGEST_STEP = 0.5f;

    /** With more numbers, the steps of the common tables are held down. With fewer, those soon settle by themselves. */
    static final int MANY_NUMBERS = 256;

    static final float LARGEST_ERROR = 2;

    /** The model is the average of the weights over about this last part of the training. */
    static final float AVERAGED_SHARE = 0.1f;

    /** All steps shrink with the square root of the lessons, counted in this unit. */
    static final float CALMING_LESSONS = 1e7f;

    /** A young student changes fast, so its lessons are soon out of date. */
    static final int SMALLEST_BATCH = 64;

    static final int LARGEST_BATCH = 4_096;

    /** A batch grows by one lesson whenever so many have been learnt. */
    static final int LESSONS_TO_GROW = 40;

    // Exams

    static final int FIRST_EXAM = 250;

    /** This keeps the exams to a small part of the time. */
    static final int TRAINING_GAMES_PER_EXAM_GAME = 60;

    static final int SHORTEST_EXAM = 30;
    static final int LONGEST_EXAM = 2_000;

    /** Exams before so many games are too short to show that learning has ended. */
    static final int FEWEST_GAMES_TO_STOP = 16_000;
}
