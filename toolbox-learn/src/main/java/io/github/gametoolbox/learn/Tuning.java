package io.github.gametoolbox.learn;

import java.time.Duration;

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

    /** The seats' facing is found from so many cells of their positions, and changes only if the distance falls to this share. */
    static final int CELLS_TO_FIND_FACING = 400_000;

    static final float CLEARLY_NEARER = 0.8f;

    // The layout of a model

    static final int MOST_HIDDEN = 192;
    static final int HIDDEN_ON_A_BOARD = 48;
    static final int LARGEST_TABLE = 6_561;
    static final int LARGEST_BLOCK = 6;
    static final int LONGEST_LINE = 8;
    static final int SHORTEST_LINE = 4;

    /** A window along an interchangeable group has at most so many numbers. */
    static final int LONGEST_RUN = 4;

    /** Numbers that go higher are taken to be counts. */
    static final int HIGHEST_KIND = 5;

    /** Without a board, windows are made if at least so many numbers are kinds, and at least half of all. */
    static final int FEWEST_KINDS = 8;

    /** Those windows have so many cells, or as many as a block. */
    static final int SMALL_GROUP = 3;

    /** If the highest numbers add up to more, neighbouring values of a count share a level. */
    static final int MOST_EXACT_LEVELS = 8_000;

    /** A layout leaves room for the levels to double, or to grow by so many. */
    static final int SPARE_LEVELS = 1_000;

    // A beginner

    static final float FIRST_BIAS = 0.15f;
    static final float FIRST_OUTPUT = 0.1f;
    static final float FIRST_FACTOR = 0.5f;
    static final float FIRST_PATTERNS = 0.01f;

    /** This is divided by the square root of how many numbers there are, but of no fewer than the next. */
    static final float FIRST_LEVELS = 0.4f;

    static final int FEW_NUMBERS = 4;

    /** A model of version 1 plays for a beginner until that has learnt so many lessons. */
    static final int TAUGHT_LESSONS = 1_000_000;

    /** A model with a new layout first learns the latest games again, up to so many positions and numbers in all. */
    static final int REMEMBERED_POSITIONS = 30_000;

    static final int REMEMBERED_NUMBERS = 1_500_000;

    // Self-play

    /**
     * @param trust λ: how much of a position's value comes from what the next one turned out to be worth
     * @param movesPerRandomMove one move in so many is random, on average
     * @param longestOpening a game begins with up to so many random moves
     * @param settledShare the model is the average of self-play's weights over about this last part of the training
     * @param recentShare self-play uses the average of the weights over about this last part of the training
     * @param rememberedShare lessons are drawn from this last part of all
     */
    record Manner(
            float trust,
            int movesPerRandomMove,
            int longestOpening,
            float settledShare,
            float recentShare,
            float rememberedShare) {}

    static final Manner WITHOUT_CHANCE = new Manner(0.8f, 10, 8, 0, 0.04f, 0.05f);

    /**
     * Dice bring new positions by themselves, and make what follows a poorer guide. A value then travels back only a few moves
     * with each lesson, so the lessons must be fresh.
     */
    static final Manner WITH_CHANCE = new Manner(0.3f, 50, 0, 0.15f, 0.005f, 0.005f);

    static final Manner WITH_SECRETS = new Manner(0.4f, 50, 0, 0.15f, 0.005f, 0.005f);

    static Manner manner(Outline outline) {
        if (outline.has(Trait.SECRETS)) {
            return WITH_SECRETS;
        }
        return outline.has(Trait.CHANCE) || outline.has(Trait.DEALT) ? WITH_CHANCE : WITHOUT_CHANCE;
    }

    /** Every move is tried on the fewest guesses. One whose value depends on them is tried on more. */
    static final int FEWEST_GUESSES = 2;

    static final int MOST_GUESSES_FOR_A_MOVE = 4;

    /** With a lookahead, one game in so many begins with blind moves, up to the length of a random game. */
    static final int GAMES_PER_BLIND_OPENING = 2;

    /** With at most this share of the usual number of moves, a lookahead searches. It gets so many nodes for each of those. */
    static final float FEW_MOVES = 0.33f;

    static final float NODES_A_USUAL_MOVE = 8;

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

    /** A young student changes fast, so it plays only a little between two spells of learning. */
    static final int FEWEST_NEW_LESSONS = 64;

    static final int MOST_NEW_LESSONS = 4_096;

    /** It plays for one more new lesson whenever so many have been learnt. */
    static final int LESSONS_TO_GROW = 40;

    // Learning

    /** For each new lesson, so many are drawn from the memory. Learning one again costs less than playing for another. */
    static final int PASSES = 2;

    /** A spell of learning makes up for at most so many spells of playing. */
    static final int MOST_ARREARS = 3;

    /** Lessons are drawn from the latest ones: a large share of the first so many, and the manner's share of all. */
    static final int EARLY_LESSONS = 10_000;

    static final float EARLY_SHARE_IN_MEMORY = 0.2f;
    static final int MOST_LESSONS_IN_MEMORY = 250_000;
    static final int MOST_BYTES_IN_MEMORY = 16_000_000;

    /** The weights move after a batch of lessons, which grows with the square root of the lessons so far. */
    static final int SMALLEST_BATCH = 8;

    static final int LARGEST_BATCH = 1_024;

    /** How far a batch moves a young weight, on average. The next three are multiples of it. */
    static final float RATE = 0.0025f;

    static final float OUTPUT_RATE = 0.5f;
    static final float FACTOR_RATE = 6;
    static final float PATTERN_RATE = 1.25f;

    /** With a smaller usual error, the moves of the windows shrink in proportion. */
    static final float LARGE_ERROR = 0.12f;

    /** The usual error, steps and windows are those of about so many of the latest lessons. */
    static final int LESSONS_IN_A_MEAN = 2_000;

    /** The rows of levels move at the rate if a view stands on so many steps. With fewer they move faster. */
    static final float STEPS_AT_THE_RATE = 16;

    /** They move faster only while a student is young: after so many lessons, at most twice as fast. */
    static final float YOUTH = 30_000;

    /** With more windows that are not empty, their moves are smaller. */
    static final float FEW_WINDOWS = 200;

    /** A move also takes this multiple of the rate off each weight, as a share of it. */
    static final float DECAY = 0.05f;

    /** The usual size of a weight's pulls is that of about so many of the latest. */
    static final int REMEMBERED_PULLS = 100;

    /** With momentum, a weight makes the mean of about so many of its latest moves. */
    static final int REMEMBERED_MOVES = 10;

    /** Averaging so many weights takes a small part of the time that one lesson does. */
    static final int WEIGHTS_TO_AVERAGE_A_LESSON = 1_000;

    /** All moves shrink with the square root of the lessons, counted in this unit. */
    static final float CALMING_LESSONS = 3e6f;

    // Play

    /** Monte Carlo plays if the limits end a search by then. Later its tree is full, and gains little more. */
    static final int MOST_NODES_IN_A_TREE = 2_000_000;

    static final Duration LONGEST_GROWTH_OF_A_TREE = Duration.ofSeconds(3);

    /** A strategy notices a circle of up to so many of its own choices. */
    static final int LONGEST_CIRCLE = 64;

    // Exams

    static final int FIRST_EXAM = 250;

    /** This keeps the exams to a small part of the time. */
    static final int TRAINING_GAMES_PER_EXAM_GAME = 60;

    /** Random moves are easily beaten if more than this share of the games is won. */
    static final double EASY = 0.9;

    static final int SHORTEST_EXAM = 30;
    static final int LONGEST_EXAM = 2_000;

    /** Exams before so many games are too short to show that learning has ended. */
    static final int FEWEST_GAMES_TO_STOP = 16_000;
}
