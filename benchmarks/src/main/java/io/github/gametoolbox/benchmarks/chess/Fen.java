package io.github.gametoolbox.benchmarks.chess;

import static io.github.gametoolbox.benchmarks.chess.Pieces.LETTERS;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A position in Forsyth-Edwards Notation. The fields after the side to move are optional, and the move number is ignored. */
record Fen(Board board, int clock) {
    private static final Pattern FIELDS =
            Pattern.compile("((?:[1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8}) +([wb])"
                    + "(?: +(-|K?Q?k?q?)(?: +(?:-|([a-h][36]))(?: +(\\d{1,3})(?: +\\d+)?)?)?)?");
    private static final String RIGHTS = "KQkq";
    private static final int[] CORNERS = {7, 0, 63, 56};

    static Fen parse(String text) {
        Matcher fields = FIELDS.matcher(text.strip());
        require(
                fields.matches(),
                "it needs eight ranks and the side to move, then castling, en passant and clocks",
                text);
        Board board = pieces(fields.group(1), text);
        boolean white = fields.group(2).equals("w");
        long castling = 0;
        for (int right = 0; right < CORNERS.length; right++) {
            if (fields.group(3) != null && fields.group(3).indexOf(RIGHTS.charAt(right)) >= 0) {
                boolean owner = right < 2;
                castling |= 1L << CORNERS[right];
                require(
                        board.king(owner) == (owner ? 4 : 60) && letter(board, CORNERS[right]) == (owner ? 'R' : 'r'),
                        "castling needs the king and the rook at home",
                        text);
            }
        }
        board = board.with(white, castling, 0);
        require(board.pass().checkers() == 0, "the side that has just moved is in check", text);
        if (fields.group(4) != null) {
            int square = Squares.named(fields.group(4));
            require(
                    square / 8 == (white ? 5 : 2)
                            && letter(board, square) == '.'
                            && letter(board, square ^ 8) == (white ? 'p' : 'P'),
                    "no pawn has just passed " + fields.group(4),
                    text);
            board = board.afterDoubleStepOver(square);
        }
        return new Fen(board, fields.group(5) == null ? 0 : Integer.parseInt(fields.group(5)));
    }

    private static Board pieces(String placement, String text) {
        String squares =
                Pattern.compile("\\d").matcher(placement).replaceAll(run -> ".".repeat(Integer.parseInt(run.group())));
        require(squares.matches("([^/]{8}/){7}[^/]{8}"), "each rank needs eight squares", text);
        Board board = Board.EMPTY;
        for (int square = 0; square < 64; square++) {
            char letter = squares.charAt((7 - square / 8) * 9 + square % 8);
            if (letter != '.') {
                int kind = LETTERS.indexOf(Character.toLowerCase(letter));
                board = board.toggled(Character.isUpperCase(letter), kind, 1L << square);
            }
        }
        require(
                Long.bitCount(board.kings()) == 2 && Long.bitCount(board.kings() & board.white()) == 1,
                "each side needs one king",
                text);
        require((board.pawns() & Squares.END_RANKS) == 0, "a pawn is on the first or last rank", text);
        return board;
    }

    private static void require(boolean condition, String problem, String text) {
        if (!condition) {
            throw new IllegalArgumentException("Not a position in FEN, as " + problem + ": " + text);
        }
    }

    private static char letter(Board board, int square) {
        char letter = LETTERS.charAt(board.kindAt(square));
        return (board.white() & 1L << square) != 0 ? Character.toUpperCase(letter) : letter;
    }

    @Override
    public String toString() {
        StringBuilder squares = new StringBuilder();
        for (int index = 0; index < 64; index++) {
            squares.append(index > 0 && index % 8 == 0 ? "/" : "").append(letter(board, index ^ 56));
        }
        StringBuilder rights = new StringBuilder();
        for (int right = 0; right < CORNERS.length; right++) {
            rights.append((board.castling() & 1L << CORNERS[right]) != 0 ? RIGHTS.charAt(right) : "");
        }
        return String.join(
                " ",
                Pattern.compile("\\.+")
                        .matcher(squares)
                        .replaceAll(run -> "" + run.group().length()),
                board.whiteToMove() ? "w" : "b",
                rights.isEmpty() ? "-" : rights,
                board.enPassant() == 0 ? "-" : Squares.name(Squares.first(board.enPassant())),
                clock + " 1");
    }
}
