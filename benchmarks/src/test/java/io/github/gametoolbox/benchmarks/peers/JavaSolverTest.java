package io.github.gametoolbox.benchmarks.peers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.Solver;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class JavaSolverTest {
    @Property(seed = "1", tries = 200)
    void theBitboardFollowsTheRulesOfTheExample(@ForAll long seed) {
        Random random = new Random(seed);
        Bitboard example = Bitboard.start(BoardSize.STANDARD);
        Position position = Position.of("start");
        while (!example.outcome().isOver()) {
            assertThat(position.moves().stream().map(column -> column.index))
                    .containsExactlyInAnyOrderElementsOf(example.moves());
            Column column = position.moves().get(random.nextInt(position.moves().size()));
            position = position.play(column);
            example = example.play(column.index);
            assertThat(position.outcome()).isEqualTo(example.outcome());
        }
    }

    @Test
    void everyLibraryFindsTheScoresOfTheFullSolver() {
        Random random = new Random(1);
        Solver full = new Solver(BoardSize.STANDARD, 1, 1, false);
        Map<String, Integer> scores = new LinkedHashMap<>();
        while (scores.size() < 100) {
            Bitboard board = Bitboard.start(BoardSize.STANDARD);
            StringBuilder moves = new StringBuilder();
            int stones = 30 + random.nextInt(12);
            while (!board.outcome().isOver() && moves.length() < stones) {
                int column = board.moves().get(random.nextInt(board.moves().size()));
                board = board.play(column);
                moves.append(column + 1);
            }
            if (!board.outcome().isOver()) {
                scores.put(moves.toString(), full.score(board));
            }
        }
        assertThat(scores.values().stream().map(Integer::signum)).contains(-1, 0, 1);
        for (JavaSolver library : JavaSolver.values()) {
            ToIntFunction<String> solver = library.create();
            scores.forEach((moves, score) -> assertThat(solver.applyAsInt(moves))
                    .as("%s on %s", library, moves)
                    .isEqualTo(score));
        }
    }
}
