package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawingTest {

    private static final GridPosition CORNER = new GridPosition(0, 0);

    private static Drawing drawn(Scene scene, int viewer) {
        return new Drawing(scene, Games.nim().seats(Games.nim().session(1), ""), viewer);
    }

    @Test
    void bothCellsNameTheSameBorder() {
        Drawing drawing = drawn(
                Games.ROW.withBorder(CORNER, Direction.RIGHT, Look.EMPTY).withBorder(CORNER, Direction.UP, Look.EMPTY),
                0);
        assertThat(drawing.targets(Clicks.border(new GridPosition(1, 0), Direction.LEFT)))
                .containsExactly(2);
        assertThat(drawing.targets(Clicks.border(CORNER, Direction.UP)
                        .then(Clicks.on(CORNER))
                        .thenButton("Go")))
                .containsExactly(0, 1, "Go");
        assertThat(drawing.json().toString()).containsSubsequence("above a1", "\"a1\"", "between a1 and b1", "\"b1\"");
        assertThatThrownBy(() -> drawn(Games.ROW.withBorder(new GridPosition(9, 9), Direction.UP, Look.EMPTY), 0))
                .hasMessageContaining("needs a square");
    }

    @Test
    void theSceneGrowsForAPlaceBesideTheGridAndTurnsWithIt() {
        Scene scene = Games.ROW
                .withPlace("hand", -1, 0, Look.piece(0, "man").times(3))
                .withSeatAtBottom(0);
        assertThat(drawn(scene, 0).json().toString()).contains("\"width\":4.0");
        assertThat(drawn(scene, 0).targets(Clicks.at("hand", "c1"))).containsExactly(0, 3);
        assertThat(drawn(scene, 1).targets(Clicks.at("hand", "c1"))).containsExactly(3, 0);
    }

    @Test
    void aStackBeginsAtItsEndAndStaysInItsPlace() {
        Box point = new Box(0, 0, 1, 5);
        assertThat(point.filledWith(2, 1, 1)).containsExactly(new Box(0, 4, 1, 1), new Box(0, 3, 1, 1));
        assertThat(point.filledWith(9, 1, 0)).hasSize(9).endsWith(new Box(0, 3.5, 1, 1), new Box(0, 4, 1, 1));
    }

    @Test
    void aCardInAHandCanBeClickedOnlyWhereItIsInSight() {
        String hand = drawn(
                        Scene.blank(10, 10).withRow("hand", 0, 0, 10, 10, List.of(Look.card("QS"), Look.card("10H"))),
                        0)
                .json()
                .toString();
        assertThat(hand)
                .containsSubsequence(
                        "queen of spades", "\"box\":[0.0,0.0,3.0,10.0]", "10 of hearts", "\"box\":[3.0,0.0,7.0,10.0]");
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> Look.card("1S")).hasMessageContaining("\"1S\"");
        assertThatThrownBy(() -> Scene.blank(0, 1)).hasMessageContaining("above 0");
        assertThatThrownBy(() -> Games.ROW.withPlace("x", 0, 1, Look.EMPTY).withPlace("x", 1, 1, Look.EMPTY))
                .hasMessageContaining("\"x\"");
        assertThatThrownBy(() -> drawn(Games.ROW.withLink("a1", "z9"), 0).json())
                .hasMessageContaining("link to z9");
        assertThatThrownBy(() -> drawn(Games.ROW.withPlace("x", 0, 1, Look.piece(2, "man")), 0)
                        .json())
                .hasMessageContaining("seat 2");
    }
}
