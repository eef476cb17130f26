package io.github.gametoolbox.connectfour.cli;

/** One line of input cannot be used. The message tells the user why; the lines after it can still be read. */
final class BadLineException extends Exception {
    private static final long serialVersionUID = 1L;

    BadLineException(String reason) {
        super(reason, null, false, false);
    }
}
