package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** How strong the computer is. A weaker level looks less far ahead; none makes a random blunder. */
public enum Level {
    BEGINNER(1),
    EASY(2),
    MEDIUM(5),
    HARD(10),

    /** Plays by the opening book and then by exact search, so it never gives anything away. */
    PERFECT(Integer.MAX_VALUE);

    /** Without a book, solving a larger board than this from its start takes too long for a move. */
    private static final int MOST_CELLS_WITHOUT_BOOK = 30;

    private static final int MOST_COLUMNS_WITHOUT_BOOK = 6;

    /** Only an evaluation: the bounds of {@link Tactics} would see further than a level should. */
    private static final Knowledge<Bitboard, Integer> INSTINCT = new Knowledge<>() {
        @Override
        public int evaluate(Bitboard state) {
            return Evaluation.of(state);
        }

        @Override
        public Optional<ToLongFunction<Bitboard>> key() {
            return Optional.of(state -> PositionKey.of(state.layout, state.own, state.taken));
        }
    };

    private final int plies;

    Level(int plies) {
        this.plies = plies;
    }

    /**
     * Rounds against this level. The seed decides its first move of each round, among the equally good ones.
     *
     * @throws IllegalArgumentException if the level cannot play a board of this size
     */
    public Series<ConnectFour, Integer> series(BoardSize size, long seed) {
        boolean small = size.cells() <= MOST_CELLS_WITHOUT_BOOK && size.width() <= MOST_COLUMNS_WITHOUT_BOOK;
        if (this == PERFECT && !size.equals(BoardSize.STANDARD) && !small) {
            throw new IllegalArgumentException(
                    "The level perfect plays 7x6, and boards of up to " + MOST_CELLS_WITHOUT_BOOK + " cells and "
                            + MOST_COLUMNS_WITHOUT_BOOK + " columns. Choose hard for " + size + ".");
        }
        return new Series<>(ConnectFour.start(size), this::opponent, seed);
    }

    /** A player for boards of one size, whose choice among equally good moves follows the seed. */
    public Player<ConnectFour, Integer> player(long seed) {
        Minimax<Bitboard, Integer> engine = engine().seed(seed).build();
        return state -> choose(engine, state);
    }

    /** The computer of one round. Its seed decides only its first move, and a new engine makes each, so undo changes none. */
    public Player<ConnectFour, Integer> opponent(long seed) {
        return state -> {
            if (state.board().count(stone -> stone != Stone.NONE) >= 2) {
                return choose(engine().build(), state);
            }
            Minimax<Bitboard, Integer> seeded = engine().seed(seed).build();
            // The book names only one best move. It scores every first and second move, so the seed can choose among
            // the best.
            return this == PERFECT
                    ? seeded.analyze(Bitboard.of(state), Limits.none()).get(0).move()
                    : choose(seeded, state);
        };
    }

    private Minimax.Builder<Bitboard, Integer> engine() {
        return Minimax.builder(this == PERFECT ? Tactics.withBook() : INSTINCT);
    }

    private Integer choose(Minimax<Bitboard, Integer> engine, ConnectFour state) {
        return this == PERFECT
                ? engine.prove(Bitboard.of(state)).move()
                : engine.search(Bitboard.of(state), Limits.depth(plies)).move();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
