package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Notation;
import java.util.List;
import java.util.Locale;

/** Draws a level with letters and numbers round it, and reads a push such as "c3 left" or "c3l". */
record SokobanView(Grid2D<Tile> level) implements SeatView<Sokoban, Push> {
    @Override
    public String draw(Sokoban game, int seat, boolean colour) {
        StringBuilder text = new StringBuilder("   ");
        for (int x = 0; x < level.width(); x++) {
            text.append("%2s".formatted(cell(new GridPosition(x, 0)).replace("1", "")));
        }
        for (int y = 0; y < level.height(); y++) {
            text.append("\n%3d".formatted(y + 1));
            for (int x = 0; x < level.width(); x++) {
                text.append(' ').append(game.symbol(x, y));
            }
        }
        return text.toString();
    }

    private String cell(GridPosition position) {
        return Notation.FROM_TOP.name(level, position);
    }

    private static String word(Direction direction) {
        return direction.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String name(Push push) {
        return cell(push.box()) + " " + word(push.direction());
    }

    @Override
    public String choices(Sokoban game, List<Push> pushes) {
        return "a box and a way, such as " + name(pushes.get(0));
    }

    @Override
    public Push parse(Sokoban game, List<Push> pushes, String text) {
        String[] parts = text.toLowerCase(Locale.ROOT).split("(?<=\\d)\\s*(?=[a-z])", 2);
        Direction direction = Direction.ORTHOGONAL.stream()
                .filter(way -> parts.length == 2 && word(way).startsWith(parts[1]))
                .findAny()
                .orElseThrow(
                        () -> new IllegalArgumentException("Type a box's cell, and then up, down, left or right."));
        Push push = new Push(Notation.FROM_TOP.parse(level, parts[0]), direction);
        if (!game.tiles.get(push.box()).hasBox()) {
            throw new IllegalArgumentException("There is no box on " + cell(push.box()) + ".");
        }
        if (!pushes.contains(push)) {
            throw new IllegalArgumentException("That box is blocked, or you cannot get behind it.");
        }
        return push;
    }

    @Override
    public String result(Sokoban end, List<Double> payoffs) {
        return payoffs.get(0) > 0 ? "Solved!" : "No box can move any more.";
    }
}
