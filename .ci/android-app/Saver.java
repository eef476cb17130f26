package app;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.GridText;
import io.github.gametoolbox.grid.Terrain;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.List;
import org.jspecify.annotations.NullMarked;

/** Writes one of each thing that can be saved to standard output. */
@NullMarked
public final class Saver {
    public static void main(String[] args) throws IOException {
        Grid2D<String> cave = GridText.parse("@.#\n...");
        GridPosition hero = new GridPosition(0, 0);
        Terrain<String> terrain = Terrain.of(cave, tile -> !tile.equals("#"));
        Dice dice = new Dice(42);
        dice.nextInt(6);
        List<Object> values = List.of(
                new Level(cave, terrain.visibleFrom(hero, 1), Outcome.ONGOING),
                terrain.findPath(hero, new GridPosition(2, 1)).get(),
                cave.cells(),
                cave.lines(3),
                Direction.UP_RIGHT,
                Outcome.ONGOING,
                Score.win(3),
                new ScoreCard(3, 2, 1),
                Side.SECOND,
                Skill.EASY,
                dice,
                Round.of(Nim.START)
                        .play(new Nim.Take(2))
                        .play(new Nim.Restart())
                        .play(new Nim.Split(10))
                        .play(new Nim.Pass())
                        .play(new Nim.Split(5))
                        .play(new Nim.Split(2))
                        .play(new Nim.Split(1))
                        .save());
        try (ObjectOutputStream out = new ObjectOutputStream(System.out)) {
            for (Object value : values) {
                out.writeObject(value);
            }
        }
    }
}
