package io.github.gametoolbox.web;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Notation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene as one seat sees it, for the JavaScript. Its places are numbered row by row as they appear. */
final class Drawing {

    private static final double ROOM_AT_THE_RIM = 0.4;

    final Scene scene;
    private final Seats seats;
    private final boolean isTurned;
    private final @Nullable GridLayout grid;

    /** What the picture behind the places covers, and all of the scene. */
    private final Box board;

    private final Box frame;

    /** The room round the grid, for edges, borders and coordinates. */
    private final double rim;

    private final List<Place> places = new ArrayList<>();

    /** By the key of a place, and by the name of a cell. */
    private final Map<Object, Integer> numbers = new HashMap<>();

    Drawing(Scene scene, Seats seats, int viewer) {
        this.scene = Objects.requireNonNull(scene, "The scene is null.");
        this.seats = seats;
        isTurned = scene.seatAtBottom != null && scene.seatAtBottom != viewer;
        Notation notation = scene.seatAtBottom == null ? Notation.FROM_TOP : Notation.FROM_BOTTOM;
        grid = scene.looks == null ? null : new GridLayout(scene.looks, scene.hexes, notation);
        board = grid == null ? scene.size : grid.outline();
        rim = (scene.edges.isEmpty() && scene.borders.isEmpty() ? 0 : ROOM_AT_THE_RIM)
                + (scene.hasCoordinates ? ROOM_AT_THE_RIM : 0);
        frame = scene.spots.stream().map(Place.Spot::box).reduce(board.widened(rim), Box::plus);

        if (grid != null || rim > 0) {
            Map<Place.Border, Look> borders = new LinkedHashMap<>();
            scene.borders.forEach(border -> borders.put(border.getKey(), border.getValue()));
            places.addAll(grid().places(borders, this::seen));
        }
        scene.spots.forEach(spot -> places.addAll(spot.places(seen(spot.box()), frame)));
        places.sort(Comparator.comparingDouble((Place place) -> Box.rounded(place.level()))
                .thenComparingDouble(place -> place.box().x()));
        for (int number = 0; number < places.size(); number++) {
            numbers.putIfAbsent(places.get(number).key(), number);
        }
        for (int number = 0; number < places.size(); number++) {
            numbers.putIfAbsent(places.get(number).name(), number);
        }
    }

    private GridLayout grid() {
        if (grid == null) {
            throw new IllegalStateException(
                    "Edges, borders and coordinates need a grid. Begin the scene with Scene.of.");
        }
        return grid;
    }

    private Box seen(Box box) {
        return box.seenIn(frame, isTurned);
    }

    /** Whether there is a place with this key that can be clicked. */
    boolean shows(Object key) {
        return numbers.containsKey(key) && !places.get(number(key)).isGap();
    }

    /** The number of each place that is clicked and that the scene has, and then the button's label if there is one. */
    List<Object> targets(Clicks clicks) {
        List<Object> targets = new ArrayList<>();
        clicks.places.stream().filter(numbers::containsKey).forEach(key -> targets.add(number(key)));
        if (!clicks.button.isEmpty()) {
            targets.add(clicks.button);
        }
        return targets;
    }

    /** Takes one of the {@link #targets}. */
    String nameOf(Object target) {
        return target instanceof Integer number ? places.get(number).name() : target.toString();
    }

    private int number(Object key) {
        Integer number = numbers.get(key);
        if (number == null) {
            throw new IllegalStateException("The scene has a link to " + key + ", which is none of its places.");
        }
        return number;
    }

    Stream<String> pictures() {
        return Stream.concat(Stream.of(scene.picture), places.stream().map(place -> place.look().picture))
                .filter(name -> !name.isEmpty());
    }

    Json json() {
        return new Json()
                .with("shape", grid == null ? "square" : grid.shape())
                .with("width", Box.rounded(frame.width()))
                .with("height", Box.rounded(frame.height()))
                .with("background", scene.background)
                .with("hasDots", scene.hasDots)
                .with(
                        "backdrop",
                        new Json()
                                .with("picture", scene.picture)
                                .with("box", seen(board).json())
                                .with("isTurned", isTurned))
                .with("cells", places.stream().map(this::json).toList())
                .with("links", scene.links.stream().map(this::numbers).toList())
                .with("lines", scene.lines.stream().map(this::numbers).toList())
                .with("winners", numbers(scene.winners))
                .with("edges", scene.edges.stream().map(this::json).toList())
                .with(
                        "coordinates",
                        scene.hasCoordinates
                                ? grid().coordinates(this::seen, isTurned, rim - ROOM_AT_THE_RIM / 2)
                                : List.of())
                .with("players", seats.json(scene.points))
                .with("caption", scene.caption)
                .with("refusal", scene.refusal);
    }

    private List<Integer> numbers(List<?> keys) {
        return keys.stream().map(this::number).toList();
    }

    private Json json(Place place) {
        Look look = place.look();
        String figure = word(look.figure);
        boolean isBare = place.isGap() || (look.figure == Look.Figure.FREE && (look.text + look.picture).isEmpty());
        return new Json()
                .with("place", place.name())
                .with("kind", word(place.kind()))
                .with("box", place.box().json())
                .with("level", Box.rounded(place.level()))
                .with("holds", look.seat == Seats.NOBODY ? figure : seats.side(look.seat))
                .with("figure", figure)
                .with(
                        "things",
                        isBare
                                ? List.of()
                                : place.things().stream().map(Box::json).toList())
                .with("count", look.count)
                .with("face", look.face)
                .with("picture", look.picture)
                .with("isPicked", look.isPicked)
                .with("name", look.name)
                .with("text", look.text)
                .with("colour", look.groundColour)
                .with("ground", look.groundName);
    }

    private Json json(Scene.Edge edge) {
        Direction side = isTurned ? edge.side().opposite() : edge.side();
        return new Json()
                .with("owner", seats.side(edge.seat()))
                .with("side", word(side))
                .with(
                        "ends",
                        grid().edge(edge.side()).stream()
                                .map(end -> seen(end).json())
                                .toList());
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
