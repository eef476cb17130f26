package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Symmetry;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** The learner checks what it is told: the rules that a model is loaded for, and the symmetries. */
class TrustTest {
    private static final Limits FEW = Limits.nodes(8_000);

    /** A piece crosses a board of 5x5 from the top left, and steps right or down. */
    private record Crossing(int x, int y) implements TabletopState<Crossing, Boolean> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Boolean> turn() {
            return x == 4 || y == 4 ? Turn.over(x + y) : Turn.of(0, List.of(true, false));
        }

        @Override
        public Crossing play(Boolean right) {
            return right ? new Crossing(x + 1, y) : new Crossing(x, y + 1);
        }
    }

    /** A die is rolled out of the features' sight, and says how far the player may go. */
    private record Blind(int at, int roll, List<Integer> faces, int weightOfOne)
            implements TabletopState<Blind, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            if (at >= 30) {
                return Turn.over(at);
            }
            return roll == 0 ? Turn.chance(faces, face -> face == 1 ? weightOfOne : 1) : Turn.of(0, List.of(1, 2));
        }

        @Override
        public Blind play(Integer move) {
            return new Blind(at + roll * move, roll == 0 ? move : 0, faces, weightOfOne);
        }
    }

    private static <S> Progress<S> lastReport(Learner<S> learner) {
        List<Progress<S>> reports = new ArrayList<>();
        learner.withProgress(reports::add).train(FEW);
        return reports.get(reports.size() - 1);
    }

    @Property(tries = 5, seed = "1", shrinking = ShrinkingMode.OFF)
    void aModelLoadsForItsRulesInAnyOrderOfMovesAndForNoOthers(@ForAll long seed) {
        Grid2D<Integer> worth = Claims.anyWorth(3, 3, seed);
        byte[] saved =
                Claims.of(worth, 0, 1).learner().withSeed(seed).train(FEW).save();
        Model.load(saved, Claims.FEATURES, Claims.of(worth, 0, 2));
        for (Claims other : List.of(Claims.of(Claims.anyWorth(3, 3, seed + 1), 0, 1), Claims.of(worth, 5, 1))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> other.learner().load(saved))
                    .withMessageContaining("other rules");
        }
    }

    @Example
    void diceThatTheFeaturesHideMayComeInAnyOrderButNotWithOtherWeights() {
        Features<Blind> features = (game, seat) -> new int[] {game.at};
        byte[] saved = Learner.tabletop(new Blind(0, 0, List.of(1, 2, 3), 1), features)
                .train(FEW)
                .save();
        Model.load(saved, features, new Blind(0, 0, List.of(3, 1, 2), 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(saved, features, new Blind(0, 0, List.of(1, 2, 3), 2)));
    }

    /** The worth of the cells is made to have one symmetry. The moves have all eight, so only the results can tell. */
    @Property(tries = 7, seed = "1", shrinking = ShrinkingMode.OFF)
    void theTrueSymmetriesAreFoundAndAFalseOneIsRefused(
            @ForAll @IntRange(min = 1, max = 7) int way, @ForAll long seed) {
        Board truth = new Board(3, 3, List.of(Symmetry.of(new Grid2D<>(3, 3, 0)).get(way)));
        Grid2D<Integer> any = Claims.anyWorth(3, 3, seed);
        Grid2D<Integer> worth = Grid2D.generate(
                3,
                3,
                (x, y) -> truth.images.stream()
                        .map(image -> image[3 * y + x])
                        .mapToInt(cell -> any.get(new GridPosition(cell % 3, cell / 3)))
                        .sum());
        Learner<Claims> learner = Claims.of(worth, 0, 1).learner().withSeed(seed);
        assertThat(lastReport(learner).symmetries()).containsAll(truth.symmetries());
        for (Symmetry symmetry : Symmetry.values()) {
            if (changesAResult(worth, symmetry) > 20) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> learner.withSymmetries(symmetry).train(FEW))
                        .withMessageContainingAll(symmetry.name(), "no symmetry");
            }
        }
    }

    /** In how many of 100 random games. */
    private static int changesAResult(Grid2D<Integer> worth, Symmetry symmetry) {
        int changed = 0;
        for (int order = 0; order < 100; order++) {
            Claims game = Claims.of(worth, 0, order);
            for (GridPosition cell : game.moves().subList(0, 8)) {
                game = game.play(cell);
            }
            Claims image = new Claims(worth, symmetry.apply(game.owners()), game.turn(), 0, 0);
            changed += game.outcome().equals(image.outcome()) ? 0 : 1;
        }
        return changed;
    }

    @Example
    void aSymmetryThatChangesTheStartAndTheMovesIsLeftOutWithAWord() {
        Features<Crossing> features = (game, seat) -> {
            int[] cells = new int[25];
            cells[5 * game.y + game.x] = 1;
            return cells;
        };
        Progress<Crossing> last = lastReport(Learner.tabletop(new Crossing(0, 0), features)
                .withBoard(5, 5)
                .withSymmetries(Symmetry.FLIP_TOP_BOTTOM));
        assertThat(last.symmetries()).containsExactly(Symmetry.TRANSPOSE);
        assertThat(last.toString()).contains("did not bear out [FLIP_TOP_BOTTOM]");
    }

    @Example
    void aNamedSymmetryThatChangesOnlyTheStartIsUsed() {
        Grid2D<Integer> worth = new Grid2D<>(3, 3, 1);
        Claims begun = Claims.of(worth, 0, 1).play(new GridPosition(0, 0));
        assertThat(lastReport(begun.learner().withSymmetries(Symmetry.values())).symmetries())
                .hasSize(7);
    }
}
