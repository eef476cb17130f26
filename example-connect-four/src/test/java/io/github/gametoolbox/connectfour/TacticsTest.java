package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Each trick against a plain search of every position below a random one. */
class TacticsTest {
    private final Tactics tactics = new Tactics();

    private static Score after(Bitboard state, int column, Map<Bitboard, Score> known) {
        Bitboard next = state.play(column);
        if (next.outcome().isOver()) {
            return next.outcome().equals(Outcome.DRAW) ? Score.DRAW : Score.win(1);
        }
        Score score = plainScore(next, known);
        return score.isDraw() ? score : score.isWin() ? Score.loss(score.plies() + 1) : Score.win(score.plies() + 1);
    }

    private static Score plainScore(Bitboard state, Map<Bitboard, Score> known) {
        if (!known.containsKey(state)) {
            known.put(state, best(state, state.moves(), known));
        }
        return known.get(state);
    }

    private static Score best(Bitboard state, List<Integer> columns, Map<Bitboard, Score> known) {
        return Collections.max(
                columns.stream().map(column -> after(state, column, known)).toList());
    }

    @Property(seed = "1", tries = 110)
    void boundsCandidatesAndKeysHoldInEveryPosition(
            @ForAll long seed, @ForAll @IntRange(max = Positions.LAST_SIZE) int sizeIndex) {
        BoardSize size = Positions.SIZES.get(sizeIndex);
        Bitboard root = Positions.late(size, size.width() > 9 ? 9 : 14, seed);
        Map<Bitboard, Score> known = new HashMap<>();
        Score exact = plainScore(root, known);
        Map<Long, Score> byKey = new HashMap<>();
        assertThat(List.copyOf(known.keySet())).allMatch(state -> {
            Score score = known.get(state);
            return tactics.atLeast(state).compareTo(score) <= 0
                    && tactics.atMost(state).compareTo(score) >= 0
                    && best(state, tactics.candidates(state), known).equals(score)
                    && byKey.computeIfAbsent(PositionKey.of(state), key -> score)
                            .equals(score);
        });
        assertThat(Minimax.builder(tactics).build().solve(root).score()).isEqualTo(exact);
    }

    @Test
    void mirrorImagesShareAKey() {
        assertThat(PositionKey.of(Positions.after("12244536")))
                .isEqualTo(PositionKey.of(Positions.after("76644352")))
                .isNotEqualTo(PositionKey.of(Positions.after("76644325")));
    }
}
