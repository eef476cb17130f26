package io.github.gametoolbox.web;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.HexLayout;
import io.github.gametoolbox.web.Place.Border;
import io.github.gametoolbox.web.Place.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a position looks: named places that hold things, and some words below them. It is immutable: each {@code with} method
 * returns a changed copy. The element itself marks where a person may click, and lets pieces slide.
 *
 * <pre>{@code
 * Scene.of(board.map((stone, x, y) -> stone == FREE ? Look.EMPTY : Look.piece(stone.seat(), "stone")));
 * Scene.blank(8, 6).withPlace("stock", 3, 1, 1.4, 2, Look.CARD_BACK.times(31)).withRow("your hand", 0, 4, 8, 2, cards);
 * }</pre>
 *
 * <p>A cell of a grid is 1 wide and 1 high, and y grows downwards. A place is given by its top left corner. The scene grows to hold
 * places that lie outside it, such as men in hand beside a grid.
 */
public final class Scene {

    record Edge(Direction side, int seat) {}

    /** What some clicks do: they make a move, or else they lead to another scene. */
    record Offer(
            Clicks clicks, @Nullable Object move, @Nullable Supplier<Scene> next) {}

    final @Nullable Grid2D<Look> looks;

    /** For a scene without a grid. */
    final Box size;

    // Only a new copy has these changed.
    List<Spot> spots = List.of();
    List<Map.Entry<Border, Look>> borders = List.of();
    List<List<?>> links = List.of();
    List<List<GridPosition>> lines = List.of();
    List<GridPosition> winners = List.of();
    List<Edge> edges = List.of();
    List<Offer> offers = List.of();
    List<Integer> points = List.of();
    String caption = "";
    String refusal = "";
    String background = "";
    String picture = "";
    boolean hasCoordinates;
    boolean hasDots;

    @Nullable
    HexLayout hexes;

    @Nullable
    Integer seatAtBottom;

    private Scene(@Nullable Grid2D<Look> looks, Box size) {
        this.looks = looks;
        this.size = size;
    }

    /**
     * A board of squares, with a place for each. A screen reader calls the top left one a1.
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
        return new Scene(copy, new Box(0, 0, copy.width(), copy.height()));
    }

    /**
     * An empty table.
     *
     * @param width its width, in any unit. A square table makes the best use of the page.
     * @param height its height
     * @return the scene
     * @throws IllegalArgumentException if a length is not above 0
     */
    public static Scene blank(double width, double height) {
        return new Scene(null, Box.checked(0, 0, width, height));
    }

    /**
     * Adds a place that is 1 wide and 1 high.
     *
     * @param name what {@link Clicks} and a screen reader call it. No two places have the same.
     * @param x its left side
     * @param y its top
     * @param look what it holds
     * @return the changed scene
     */
    public Scene withPlace(String name, double x, double y, Look look) {
        return withPlace(name, x, y, 1, 1, look);
    }

    /**
     * Adds a place of any size. Its things are drawn as large as they fit.
     *
     * @param name what {@link Clicks} and a screen reader call it. No two places have the same.
     * @param x its left side
     * @param y its top
     * @param width its width
     * @param height its height
     * @param look what it holds
     * @return the changed scene
     * @throws IllegalArgumentException if a length is not above 0, or the name is blank or taken
     */
    public Scene withPlace(String name, double x, double y, double width, double height, Look look) {
        if (name.isBlank()
                || spots.stream().anyMatch(spot -> !spot.isRow() && spot.name().equals(name))) {
            throw new IllegalArgumentException("Each place needs a name of its own, but got \"" + name + "\".");
        }
        return with(new Spot(name, Box.checked(x, y, width, height), List.of(look), false));
    }

    /**
     * Adds a hand of cards, or a row of other things. They overlap where they must, and {@link Look#GAP} leaves a space. Each is a
     * place, which {@link Clicks} call by a card's code, such as "QS", or else by the thing's name. Of several with one name, the
     * first can be clicked.
     *
     * @param name such as "your hand", for a screen reader
     * @param x its left side
     * @param y its top
     * @param width the most that it may take
     * @param height that of a thing
     * @param things from left to right
     * @return the changed scene
     * @throws IllegalArgumentException if a length is not above 0
     */
    public Scene withRow(String name, double x, double y, double width, double height, List<Look> things) {
        return with(new Spot(name, Box.checked(x, y, width, height), List.copyOf(things), true));
    }

    /**
     * Adds a score sheet. Each line is a place, whose name is its first text.
     *
     * @param x its left side
     * @param y its top
     * @param width its width
     * @param height that of all lines together
     * @param lines each has a name, and then a text for each column
     * @return the changed scene
     * @throws IllegalArgumentException as {@link #withPlace} does, or if a line has no text
     */
    public Scene withSheet(double x, double y, double width, double height, List<List<String>> lines) {
        Scene scene = this;
        for (int i = 0; i < lines.size(); i++) {
            List<String> line = lines.get(i).isEmpty() ? List.of("") : lines.get(i);
            double each = height / lines.size();
            scene = scene.withPlace(line.get(0), x, y + i * each, width, each, Look.sheetRow(line));
        }
        return scene;
    }

    /**
     * Adds a place between two squares of the grid, or at its rim, for a wall or a stroke of the pen. A piece or a ground there is
     * drawn as a bar.
     *
     * @param cell either of the two squares
     * @param side up, down, left or right
     * @param look what it holds, in place of any earlier look
     * @return the changed scene
     * @throws IllegalArgumentException if the side is diagonal
     */
    public Scene withBorder(GridPosition cell, Direction side, Look look) {
        return with(copy -> copy.borders = plus(borders, Map.entry(Border.of(cell, side), look)));
    }

    /**
     * Draws a line between two cells. A grid with such lines has points in place of squares.
     *
     * @param from a cell
     * @param to another
     * @return the changed scene
     */
    public Scene withLink(GridPosition from, GridPosition to) {
        return with(copy -> copy.links = plus(links, List.of(from, to)));
    }

    /**
     * Draws a line between two places.
     *
     * @param from the name of a place
     * @param to that of another
     * @return the changed scene
     */
    public Scene withLink(String from, String to) {
        return with(copy -> copy.links = plus(links, List.of(from, to)));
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
     * Colours the table. The squares of a grid are then flat, with thin lines between them.
     *
     * @param rgb such as {@code 0x1d7a4c}
     * @return the changed scene
     * @throws IllegalArgumentException if the colour is not from 0 to {@code 0xffffff}
     */
    public Scene withBackground(int rgb) {
        return with(copy -> copy.background = Look.colour(rgb));
    }

    /**
     * Lays a picture behind the places. It covers the grid, or the size that {@link #blank} was given.
     *
     * @param resource as for {@link Look#withPicture}
     * @return the changed scene
     */
    public Scene withPicture(String resource) {
        return with(copy -> copy.picture = Objects.requireNonNull(resource, "resource"));
    }

    /** {@return the scene with a dot at each end of its borders, in place of the grid's squares} */
    public Scene withDots() {
        return with(copy -> copy.hasDots = true);
    }

    /** {@return the scene with the names of the grid's rows and columns beside it} */
    public Scene withCoordinates() {
        return with(copy -> copy.hasCoordinates = true);
    }

    /**
     * Makes it a board at which two sit face to face, as in chess. It is turned round when the person has another seat. A screen
     * reader calls the grid's bottom left cell a1.
     *
     * @param seat the seat whose home is at the bottom
     * @return the changed scene
     * @throws IllegalArgumentException if the seat is not from 0 to 5
     */
    public Scene withSeatAtBottom(int seat) {
        return with(copy -> copy.seatAtBottom = Seats.checked(seat));
    }

    /**
     * Marks an edge of the grid in a seat's colour, and says below the board whose it is.
     *
     * @param side up, down, left or right
     * @param seat whose edge it is
     * @return the changed scene
     * @throws IllegalArgumentException if the side is diagonal, or the seat is not from 0 to 5
     */
    public Scene withEdge(Direction side, int seat) {
        if (!Direction.ORTHOGONAL.contains(side)) {
            throw new IllegalArgumentException("A board has no edge " + side + ".");
        }
        return with(copy -> copy.edges = plus(edges, new Edge(side, Seats.checked(seat))));
    }

    /**
     * Strikes through a winning line, and dims the pieces that are in no such line.
     *
     * @param line the cells from one end to the other, such as a {@code GridLine}
     * @return the changed scene
     * @throws IllegalArgumentException if the line is empty or leaves the grid
     */
    public Scene withLine(List<GridPosition> line) {
        return withWinners(line).with(copy -> copy.lines = plus(lines, List.copyOf(line)));
    }

    /**
     * Marks the pieces that have won, such as a chain, and dims the others.
     *
     * @param cells where they stand
     * @return the changed scene
     * @throws IllegalArgumentException if there is no cell, or one is not of the grid
     */
    public Scene withWinners(Collection<GridPosition> cells) {
        if (cells.isEmpty() || looks == null || !cells.stream().allMatch(looks::isInside)) {
            throw new IllegalArgumentException("A line or a chain needs cells of the board, but was " + cells + ".");
        }
        List<GridPosition> all = new ArrayList<>(winners);
        all.addAll(cells);
        return with(copy -> copy.winners = all);
    }

    /**
     * Shows each seat's points below the board, as in "You 12, Computer 9". In a game for one they are the score so far.
     *
     * @param points those of seat 0, of seat 1, and so on
     * @return the changed scene
     */
    public Scene withPoints(int... points) {
        return with(copy -> copy.points = Arrays.stream(points).boxed().toList());
    }

    /**
     * Shows a few words below the board, such as what to do next or why the game has ended. They are never taken for HTML.
     *
     * @param caption the words
     * @return the changed scene
     */
    public Scene withCaption(String caption) {
        return with(copy -> copy.caption = Objects.requireNonNull(caption, "caption"));
    }

    /**
     * Says why a click does nothing, when the person clicks a place that is not on offer.
     *
     * @param reason such as "You must follow suit."
     * @return the changed scene
     */
    public Scene withRefusal(String reason) {
        return with(copy -> copy.refusal = Objects.requireNonNull(reason, "reason"));
    }

    /**
     * Offers a step towards a move, which changes only the scene: a die is picked, or the first of two checkers is moved. Undo takes
     * the steps back. A scene with steps or {@linkplain #withMove moves} of its own offers those alone.
     *
     * @param clicks what the person clicks
     * @param next gives the scene after that
     * @return the changed scene
     */
    public Scene withStep(Clicks clicks, Supplier<Scene> next) {
        return with(copy -> copy.offers = plus(offers, new Offer(clicks, null, Objects.requireNonNull(next, "next"))));
    }

    /**
     * Offers a move, as the last of some {@linkplain #withStep steps}.
     *
     * @param clicks what the person clicks
     * @param move one of the legal moves of the position. The build refuses any other.
     * @return the changed scene
     */
    public Scene withMove(Clicks clicks, Object move) {
        return with(copy -> copy.offers = plus(offers, new Offer(clicks, Objects.requireNonNull(move, "move"), null)));
    }

    private Scene with(Spot spot) {
        return with(copy -> copy.spots = plus(spots, spot));
    }

    private Scene with(Consumer<Scene> change) {
        Scene copy = new Scene(looks, size);
        copy.spots = spots;
        copy.borders = borders;
        copy.links = links;
        copy.lines = lines;
        copy.winners = winners;
        copy.edges = edges;
        copy.offers = offers;
        copy.points = points;
        copy.caption = caption;
        copy.refusal = refusal;
        copy.background = background;
        copy.picture = picture;
        copy.hasCoordinates = hasCoordinates;
        copy.hasDots = hasDots;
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
