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
    HARD(10);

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

    /** Rounds against this level. The seed decides its first move of each round, among the equally good ones. */
    public Series<ConnectFour, Integer> series(BoardSize size, long seed) {
        return new Series<>(ConnectFour.start(size), player(seed), this::steadyMove);
    }

    /** A player for boards of one size, whose choice among equally good moves follows the seed. */
    public Player<ConnectFour, Integer> player(long seed) {
        Minimax<Bitboard, Integer> engine = Minimax.builder(INSTINCT).seed(seed).build();
        return state -> engine.search(Bitboard.of(state), Limits.depth(plies)).move();
    }

    /** A new engine remembers nothing, so the move depends on the position alone. */
    private Integer steadyMove(ConnectFour state) {
        return player(0).choose(state);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
