package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.grid.Symmetry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest {
    private static final Limits FEW = Limits.nodes(20_000);
    private static final Dash DASH = Dash.of(2, 1);

    @Test
    void aGameThatIsOverOrHasTooManySeats() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Learner.tabletop(new Dash(List.of(6), 0, false, 0, 1), Dash.FEATURES)
                        .train(FEW))
                .withMessageContaining("still on");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Learner.tabletop(Dash.of(17, 1), Dash.FEATURES).train(FEW))
                .withMessageContaining("1 to 16 seats, but the game has 17");
    }

    @Test
    void featuresOfAChangingLength() {
        Features<Dash> growing = (game, seat) -> new int[game.places().get(0) == 3 ? 5 : 4];
        assertThatIllegalStateException()
                .isThrownBy(() -> Learner.tabletop(DASH, growing).train(FEW))
                .withMessageContainingAll("gave 5 numbers", "give 4", "places=[3,");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 256, Integer.MAX_VALUE, Integer.MIN_VALUE})
    void aNumberOutOfRange(int number) {
        Features<Dash> features = (game, seat) -> new int[] {1, game.places().get(0) == 3 ? number : 0};
        assertThatIllegalStateException()
                .isThrownBy(() -> Learner.tabletop(DASH, features).train(FEW))
                .withMessageContainingAll(number + " at index 1", "0 to 255", "places=[3,");
    }

    @Test
    void featuresThatAreEmpty() {
        assertThatIllegalStateException()
                .isThrownBy(
                        () -> Learner.tabletop(DASH, (game, seat) -> new int[0]).train(FEW))
                .withMessageContaining("1 to 2048 numbers, but gave 0");
    }

    @Test
    void aBoardThatDoesNotFit() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Noughts.LEARNER.withBoard(4, 4).train(FEW))
                .withMessage("A board of 4x4 needs 16 numbers, but the features give 9.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Noughts.LEARNER.withBoard(3, 2).train(FEW))
                .withMessageContaining("needs a square board");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Learner.of(Noughts.START, Noughts.FEATURES)
                        .withSymmetries(Symmetry.TRANSPOSE)
                        .train(FEW))
                .withMessageContaining("withBoard");
        assertThatIllegalArgumentException().isThrownBy(() -> Noughts.LEARNER.withBoard(65_536, 65_536));
    }

    @Test
    void aModelOfOtherFeaturesOrSeats() {
        Model<Dash> model = Learner.tabletop(DASH, Dash.FEATURES).train(FEW);
        Features<Dash> swapped = (game, seat) -> Dash.FEATURES.of(game, 1 - seat);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(model.save(), swapped, DASH))
                .withMessageContaining("other features");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Learner.tabletop(DASH, swapped).withModel(model))
                .withMessageContaining("other features");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(model.save(), (game, seat) -> new int[7], DASH))
                .withMessageContainingAll("other features", "3 numbers", "2 and 7");
        assertThatIllegalStateException()
                .isThrownBy(() -> model.payoffs(Dash.of(3, 1)))
                .withMessageContaining("3 seats");
    }
}
