package io.github.gametoolbox.gallery.losalamos;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.GridRay;
import io.github.gametoolbox.grid.GridText;
import io.github.gametoolbox.learn.Features;
import java.util.ArrayList;
import java.util.List;

/**
 * Chess on 6x6 without bishops, castling or double steps. A cell holds a piece's letter, in capitals for White, or a dot.
 *
 * @param quietPlies the plies since the last capture or pawn move; 100 are a draw
 */
public record LosAlamos(Grid2D<Character> board, Side turn, int quietPlies)
        implements GameState<LosAlamos, LosAlamos.Move> {
    /** The piece is the one that arrives, so a promotion names the new one. */
    public record Move(GridPosition from, GridPosition to, char piece) {}

    public static final LosAlamos START = new LosAlamos(
            GridText.parse("rnqknr\npppppp\n......\n......\nPPPPPP\nRNQKNR", symbol -> symbol.charAt(0)),
            Side.FIRST,
            0);
    public static final Features<LosAlamos> FEATURES = (game, seat) ->
            Features.cells(game.board, piece -> (seat == 0 ? ".PNRQKpnrqk" : ".pnrqkPNRQK").indexOf(piece));

    private static final int[][] LEAPS = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    @Override
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (GridPosition from : board.positions(piece -> owns(turn, piece))) {
            char piece = board.get(from);
            for (GridPosition to : targets(from, piece)) {
                if (owns(turn, board.get(to)) || play(new Move(from, to, piece)).isInCheck(turn)) {
                    continue;
                }
                if (Character.toUpperCase(piece) == 'P' && (to.y() == 0 || to.y() == 5)) {
                    "QRN".chars().forEach(kind -> moves.add(new Move(from, to, piece(turn, (char) kind))));
                } else {
                    moves.add(new Move(from, to, piece));
                }
            }
        }
        return moves;
    }

    @Override
    public LosAlamos play(Move move) {
        boolean isQuiet = board.get(move.to) == '.' && board.get(move.from) != piece(turn, 'P');
        return new LosAlamos(
                board.with(move.from, '.').with(move.to, move.piece), turn.other(), isQuiet ? quietPlies + 1 : 0);
    }

    @Override
    public Outcome outcome() {
        if (moves().isEmpty()) {
            return isInCheck(turn) ? Outcome.win(turn.other()) : Outcome.DRAW;
        }
        return quietPlies >= 100 ? Outcome.DRAW : Outcome.ONGOING;
    }

    /** A piece attacks the king if the king, moving as that piece does, could take it. */
    boolean isInCheck(Side side) {
        GridPosition king = board.positions(piece -> piece == piece(side, 'K')).get(0);
        for (char kind : new char[] {'P', 'N', 'R', 'Q', 'K'}) {
            for (GridPosition cell : targets(king, piece(side, kind))) {
                if (board.get(cell) == piece(side.other(), kind)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Where a piece could go, the cells of its own side included. */
    private List<GridPosition> targets(GridPosition from, char piece) {
        List<GridPosition> targets = new ArrayList<>();
        char kind = Character.toUpperCase(piece);
        switch (kind) {
            case 'P' -> {
                for (int sideways = -1; sideways <= 1; sideways++) {
                    GridPosition to = from.plus(sideways, piece == 'P' ? -1 : 1);
                    if (board.isInside(to) && (sideways == 0) == (board.get(to) == '.')) {
                        targets.add(to);
                    }
                }
            }
            case 'N' -> {
                for (int[] leap : LEAPS) {
                    GridPosition to = from.plus(leap[0], leap[1]);
                    if (board.isInside(to)) {
                        targets.add(to);
                    }
                }
            }
            case 'K' -> board.neighbours(from, true).forEach(near -> targets.add(near.position()));
            default -> {
                for (Direction direction : kind == 'R' ? Direction.ORTHOGONAL : Direction.ALL) {
                    GridRay<Character> ray = board.ray(from, direction, cell -> cell == '.');
                    targets.addAll(ray.passed());
                    ray.stop().ifPresent(stop -> targets.add(stop.position()));
                }
            }
        }
        return targets;
    }

    private static boolean owns(Side side, char piece) {
        return side == Side.FIRST ? Character.isUpperCase(piece) : Character.isLowerCase(piece);
    }

    private static char piece(Side side, char kind) {
        return side == Side.FIRST ? kind : Character.toLowerCase(kind);
    }
}
