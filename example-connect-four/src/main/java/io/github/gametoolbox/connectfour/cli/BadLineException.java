package io.github.gametoolbox.connectfour.cli;

/** One line of input cannot be used. The message tells the user why; the lines after it can still be read. */
final class BadLineException extends Exception {
    private static final long serialVersionUID = 1L;

    /** A title is no error. It is a guess, though, so the user hears of it. */
    final boolean title;

    BadLineException(String reason) {
        this(reason, false);
    }

    BadLineException(String reason, boolean title) {
        super(reason, null, false, false);
        this.title = title;
    }
}
