package io.github.gametoolbox.gallery.hex;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.grid.GridPosition;
import java.time.Duration;

/** Plays Hex on 7x7 in the terminal. Monte Carlo tree search needs nothing but the rules. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        game(7, Limits.time(Duration.ofSeconds(2))).play();
    }

    static TerminalGame<Hex, GridPosition> game(int size, Limits thinking) {
        Hex start = Hex.start(size);
        MonteCarlo<Hex, GridPosition> engine = new MonteCarlo<>();
        return new TerminalGame<>(new Series<>(start, Player.of(engine, thinking)), new HexView(start.board()));
    }
}
