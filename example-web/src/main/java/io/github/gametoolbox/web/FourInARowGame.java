package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.connectfour.Advisor;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.ConnectFour;
import io.github.gametoolbox.connectfour.Level;
import io.github.gametoolbox.connectfour.Stone;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridLine;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Connect Four on the standard board, with a button for each column. */
final class FourInARowGame implements Game<ConnectFour, Integer> {
    /** Made when first asked for, since only one of an element's Workers needs its table. */
    private @Nullable Advisor advisor;

    @Override
    public ConnectFour start() {
        return ConnectFour.start(BoardSize.STANDARD);
    }

    @Override
    public List<String> levels() {
        return Arrays.stream(Level.values()).map(Level::toString).toList();
    }

    @Override
    public String defaultLevel() {
        return Level.MEDIUM.toString();
    }

    @Override
    public Series<ConnectFour, Integer> series(String level, long seed) {
        return Level.valueOf(level.toUpperCase(Locale.ROOT)).series(BoardSize.STANDARD, seed);
    }

    @Override
    public Grid2D<Optional<Side>> owners(ConnectFour state) {
        return state.board()
                .map((stone, x, y) -> Arrays.stream(Side.values())
                        .filter(side -> Stone.of(side) == stone)
                        .findFirst());
    }

    @Override
    public List<GridLine> winningLines(ConnectFour state) {
        return state.winningLines();
    }

    @Override
    public int button(Integer column) {
        return column;
    }

    @Override
    public Integer move(int button) {
        return button;
    }

    @Override
    public List<ScoredMove<Integer>> analyze(ConnectFour state, Limits limits) {
        if (advisor == null) {
            advisor = new Advisor(BoardSize.STANDARD);
        }
        return advisor.scoreColumns(state, limits);
    }
}
