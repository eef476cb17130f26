package io.github.gametoolbox.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Series;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MagicPlayerTest {
    private final MagicPlayer magic = new MagicPlayer();
    private final Minimax<Fifteen, Integer> ai = new Minimax<>();

    /** Every line of play: all of the person's moves, and all first moves that any seed could give the computer. */
    @ParameterizedTest
    @EnumSource(Side.class)
    void arithmeticNeverLosesWhoeverOpens(Side computer) {
        assertThat(ends(Fifteen.start(), computer).distinct())
                .containsExactlyInAnyOrder(Outcome.DRAW, Outcome.win(computer));
    }

    private Stream<Outcome> ends(Fifteen state, Side computer) {
        if (state.outcome().isOver()) {
            return Stream.of(state.outcome());
        }
        List<Integer> moves = new ArrayList<>(state.turn() == computer ? List.of(magic.choose(state)) : state.moves());
        if (state.turn() == computer && state.held(computer).isEmpty()) {
            moves.addAll(MagicPlayer.openings(state));
        }
        return moves.stream().flatMap(move -> ends(state.play(move), computer));
    }

    @Test
    void theSeedChoosesAmongExactlyTheFirstMovesThatTheEngineRatesBest() {
        Fifteen start = Fifteen.start();
        for (Fifteen state : Stream.concat(
                        Stream.of(start), start.moves().stream().map(start::play))
                .toList()) {
            List<ScoredMove<Integer>> all = ai.analyze(state, Limits.none());
            assertThat(IntStream.range(0, 100)
                            .mapToObj(seed -> MagicPlayer.opening(seed).choose(state)))
                    .hasSameElementsAs(all.stream()
                            .filter(scored -> scored.score().equals(all.get(0).score()))
                            .map(ScoredMove::move)
                            .toList());
        }
    }

    @Test
    void theSeedDecidesNoLaterMove() {
        Set<Integer> answers = new HashSet<>();
        for (long seed = 0; seed < 20; seed++) {
            Series<Fifteen, Integer> series = new Series<>(Fifteen.start(), Computer::magic, seed);
            series.play(2);
            series.play(series.computersMove());
            series.play(8);
            answers.add(series.computersMove()); // Any odd number draws.
        }
        assertThat(answers).hasSize(1);
    }

    @Test
    void aWinComesBeforeABlock() {
        assertThat(magic.choose(new Fifteen(Set.of(2, 7), Set.of(9, 5)))).isEqualTo(6);
        assertThat(magic.choose(new Fifteen(Set.of(2, 3), Set.of(9, 5)))).isEqualTo(1);
    }
}
