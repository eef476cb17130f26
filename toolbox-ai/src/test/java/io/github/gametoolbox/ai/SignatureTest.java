package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/**
 * Node counts of a few searches. Most of the engine only saves work, and a fault there changes no score; it shows here. A
 * change that is meant to move these numbers updates them.
 */
class SignatureTest {
    private static final Knowledge<Kalah, Integer> BY_STORES = new Knowledge<>() {
        @Override
        public int evaluate(Kalah state) {
            return state.lead();
        }

        @Override
        public List<Integer> noisyMoves(Kalah state) {
            return state.moves().stream()
                    .filter(pit -> state.play(pit).turn() == state.turn())
                    .toList();
        }
    };

    private static <S extends GameState<S, M>, M> long nodes(
            Minimax.Builder<S, M> builder, Consumer<Minimax<S, M>> calls) {
        Minimax<S, M> engine = builder.build();
        calls.accept(engine);
        return engine.totalNodes();
    }

    @Test
    void exactSearchesTakeTheirKnownNodes() {
        assertThat(List.of(
                        nodes(Minimax.<Kalah, Integer>builder(), ai -> ai.solve(Kalah.of(3, 3))),
                        nodes(Minimax.<Kalah, Integer>builder().tableBytes(30_000), ai -> ai.winner(Kalah.of(4, 2))),
                        nodes(Minimax.<Nim, Integer>builder(), ai -> ai.solve(Nim.of(301, 3))),
                        nodes(Minimax.<Nim, Integer>builder().seed(1), ai -> ai.prove(Nim.of(120, 5)))))
                .containsExactly(10140L, 507L, 5382L, 3430L);
    }

    @Test
    void limitedSearchesTakeTheirKnownNodes() {
        assertThat(List.of(
                        nodes(Minimax.builder(BY_STORES), ai -> ai.search(Kalah.of(6, 4), Limits.depth(6))),
                        nodes(Minimax.builder(BY_STORES), ai -> ai.analyze(Kalah.of(4, 3), Limits.depth(5))),
                        nodes(Minimax.<Nim, Integer>builder(), ai -> ai.search(Nim.of(150, 2), Limits.none())),
                        nodes(Minimax.<Nim, Integer>builder(), ai -> ai.search(Nim.of(200, 2), Limits.depth(100)))))
                .containsExactly(1380L, 693L, 1663L, 404095L);
    }

    @Test
    void searchesWithKnowledgeTakeTheirKnownNodes() {
        long total = 0;
        for (int hooks = 0; hooks <= Hooks.ALL; hooks += 3) {
            GraphGame game = hooks % 2 == 0 ? GraphGame.acyclic(hooks, 60) : GraphGame.cyclic(hooks, 30);
            total +=
                    nodes(Minimax.builder(new Hooks(Oracle.scores(game), hooks)).tableBytes(1_024), ai -> {
                        game.positions().forEach(state -> ai.search(state, Limits.depth(4)));
                        game.positions().forEach(ai::solve);
                    });
        }
        assertThat(total).isEqualTo(36300);
    }

    @Test
    void selectiveSearchesTakeTheirKnownNodes() {
        Heuristics<Kalah, Integer> guesses = new Heuristics<>() {
            @Override
            public int evaluate(Kalah state) {
                return state.lead();
            }
        };
        assertThat(List.of(
                        nodes(Minimax.builder(guesses), ai -> ai.search(Kalah.of(6, 4), Limits.depth(12))),
                        nodes(Minimax.builder(guesses), ai -> ai.analyze(Kalah.of(9, 3), Limits.depth(7)))))
                .containsExactly(17013L, 8118L);
    }

    /** A proof ends a search, so its nodes show how well the tree grows. An estimate shows every playout. */
    @Test
    void monteCarloTakesItsKnownNodesAndPlayouts() {
        assertThat(List.of(
                        new MonteCarlo<Kalah, Integer>().search(Kalah.of(3, 2), Limits.none()),
                        new MonteCarlo<Nim, Integer>().search(Nim.of(14, 3), Limits.none())))
                .extracting(SearchResult::nodes)
                .containsExactly(1170L, 3239L);
        assertThat(new MonteCarlo<Kalah, Integer>()
                        .search(Kalah.of(6, 4), Limits.nodes(50_000))
                        .line())
                .containsExactly(5, 4, 0, 3, 1, 2);
    }
}
