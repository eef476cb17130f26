package io.github.gametoolbox.gallery.hex;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.gallery.internal.Launcher;
import io.github.gametoolbox.grid.GridPosition;
import java.time.Duration;

/** Plays Hex on 7x7 in the terminal. Monte Carlo tree search needs nothing but the rules. */
public final class Main {
    private static final String RULES = """
            Hex. Take turns to put a stone on a free cell, such as d4. A cell touches six
            others: two beside it, two above and two below. X wins with a chain from the
            top to the bottom, and O with one from the left to the right.
            """;

    private Main() {}

    public static void main(String[] args) {
        Launcher.play(RULES, game(7, Limits.time(Duration.ofSeconds(2))));
    }

    static TerminalGame<Hex, GridPosition> game(int size, Limits thinking) {
        Hex start = Hex.start(size);
        String measure = "how trial games end, from -100 (all lost) to +100 (all won)";
        return Launcher.againstEngine(start, new HexView(start.board()), MonteCarlo::new, thinking, measure);
    }
}
