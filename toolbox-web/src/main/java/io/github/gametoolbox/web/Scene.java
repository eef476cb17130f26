package io.github.gametoolbox.web;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.HexLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How a position looks: a board, and a line of text below it. It is immutable: each {@code with} method returns a changed
 * copy. The element itself marks where a person may click, and the last move.
 *
 * <pre>{@code
 * Scene.of(board.map((stone, x, y) -> stone == FREE ? Look.EMPTY : Look.piece(stone.seat(), "stone")))
 *         .withHexes(HexLayout.AXIAL);
 * }</pre>
 */
public final class Scene {
    record Edge(Direction side, int seat) {}

    final Grid2D<Look> looks;

    // Only a new copy has these changed.
    String caption = "";
    List<Integer> points = List.of();
    List<List<GridPosition>> lines = List.of();
    List<Edge> edges = List.of();

    @Nullable
    HexLayout hexes;

    @Nullable
    Integer seatAtBottom;

    private Scene(Grid2D<Look> looks) {
        this.looks = looks;
    }

    /**
     * A board of squares. A screen reader calls the top left one a1.
     *
     * @param looks how each cell looks; the grid is copied
     * @return the scene
     * @throws IllegalArgumentException if the grid has no cell that is not a {@link Look#GAP}
     */
    public static Scene of(Grid2D<Look> looks) {
        Grid2D<Look> copy =
                looks.map((look, x, y) -> Objects.requireNonNull(look, "A look is null. Use Look.EMPTY or Look.GAP."));
        if (copy.count(look -> look.figure != Look.Figure.GAP) == 0) {
            throw new IllegalArgumentException("A scene needs at least one cell.");
        }
        return new Scene(copy);
    }

    /**
     * Draws the cells as hexes.
     *
     * @param layout how the grid stores them
     * @return the changed scene
     */
    public Scene withHexes(HexLayout layout) {
        return with(copy -> copy.hexes = Objects.requireNonNull(layout, "layout"));
    }

    /**
     * Makes it a board at which the two sit face to face, as in chess. It is turned round when the person has the other
     * seat. A screen reader calls the grid's bottom left cell a1.
     *
     * @param seat the seat whose home is the grid's last row
     * @return the changed scene
     * @throws IllegalArgumentException if the seat is not 0 or 1
     */
    public Scene withSeatAtBottom(int seat) {
        return with(copy -> copy.seatAtBottom = Look.checkSeat(seat));
    }

    /**
     * Marks an edge of the board in a seat's colour.
     *
     * @param side up, down, left or right
     * @param seat whose edge it is
     * @return the changed scene
     * @throws IllegalArgumentException if the side is diagonal, or the seat is not 0 or 1
     */
    public Scene withEdge(Direction side, int seat) {
        if (!Direction.ORTHOGONAL.contains(side)) {
            throw new IllegalArgumentException("A board has no edge " + side + ".");
        }
        return with(copy -> copy.edges = plus(edges, new Edge(side, Look.checkSeat(seat))));
    }

    /**
     * Strikes through a winning line, and dims the pieces that are in no such line.
     *
     * @param line the cells from one end to the other, such as a {@code GridLine}
     * @return the changed scene
     * @throws IllegalArgumentException if the line is empty or leaves the grid
     */
    public Scene withLine(List<GridPosition> line) {
        if (line.isEmpty() || !line.stream().allMatch(looks::isInside)) {
            throw new IllegalArgumentException("A line needs cells of the board, but was " + line + ".");
        }
        return with(copy -> copy.lines = plus(lines, List.copyOf(line)));
    }

    /**
     * Shows each side's points below the board, as in "You 12, Computer 9".
     *
     * @param first the points of seat 0
     * @param second the points of seat 1
     * @return the changed scene
     */
    public Scene withPoints(int first, int second) {
        return with(copy -> copy.points = List.of(first, second));
    }

    /**
     * Shows a few words below the board. They are shown as they are, never as HTML.
     *
     * @param caption the words
     * @return the changed scene
     */
    public Scene withCaption(String caption) {
        return with(copy -> copy.caption = Objects.requireNonNull(caption, "caption"));
    }

    private Scene with(Consumer<Scene> change) {
        Scene copy = new Scene(looks);
        copy.caption = caption;
        copy.points = points;
        copy.lines = lines;
        copy.edges = edges;
        copy.hexes = hexes;
        copy.seatAtBottom = seatAtBottom;
        change.accept(copy);
        return copy;
    }

    private static <T> List<T> plus(List<T> items, T item) {
        List<T> longer = new ArrayList<>(items);
        longer.add(item);
        return longer;
    }
}
