package io.github.gametoolbox.connectfour.cli;

/** The characters for columns, which count from 1: the digits, and then a for the tenth, b for the next, and so on. */
final class ColumnSymbols {
    private ColumnSymbols() {}

    /** The number of a digit, or of a letter that is a column of a board this wide, or else -1. */
    static int column(int symbol, int width) {
        return symbol < 128 ? Character.digit(symbol, Math.max(10, width + 1)) : -1;
    }

    static char symbol(int column) {
        return Character.forDigit(column, Character.MAX_RADIX);
    }
}
