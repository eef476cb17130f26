package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.Words;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lines in and out, and what a real terminal adds: colour, pauses and the echo of what is typed. */
final class Terminal {
    static final int LONGEST_LINE = 200;

    private static final long PAUSE_MILLIS = 500;
    private static final int LINES_THAT_FILL_A_SCREEN = 200;

    private static @Nullable InputStream lastInput;
    private static @Nullable Reader lastReader;

    private final Reader in;
    private final PrintWriter out;
    private final boolean interactive;
    private final boolean canWipe;
    private final boolean colour;
    private boolean isStandard;

    Terminal(Reader in, Writer out, boolean interactive, String system, Map<String, String> environment) {
        this.in = Objects.requireNonNull(in, "in");
        this.out = new PrintWriter(Objects.requireNonNull(out, "out"));
        this.interactive = interactive;
        boolean ansi = interactive && understandsAnsi(system, environment);
        canWipe = ansi && forgetsScrolledLines(environment);
        colour = ansi && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /**
     * The classic Windows console prints the codes as they are unless a program asks it not to, which Java cannot. It may
     * well have TERM set, by Git or Cygwin, so there only the marks of particular terminals count.
     */
    private static boolean understandsAnsi(String system, Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        if (term.equals("dumb")) {
            return false;
        }
        if (!system.startsWith("Windows")) {
            return !term.isEmpty();
        }
        return environment.containsKey("WT_SESSION")
                || environment.containsKey("ANSICON")
                || "ON".equals(environment.get("ConEmuANSI"))
                || "vscode".equals(environment.get("TERM_PROGRAM"));
    }

    /** GNU Screen and the old VT terminals ignore the code for that. tmux obeys it, and may call itself screen. */
    private static boolean forgetsScrolledLines(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        return !term.startsWith("vt") && (!term.startsWith("screen") || environment.containsKey("TMUX"));
    }

    static Terminal plain(Reader in, Writer out) {
        return new Terminal(in, out, false, "", Collections.emptyMap());
    }

    /** Standard input and output. It does not read through the console, whose reader misses Ctrl-D on Java 22 to 24. */
    @SuppressWarnings("SystemConsoleNull") // isTerminal covers the JDKs that always have a console.
    static Terminal standard() {
        Console console = System.console();
        // Java 22 may give a console for a pipe too, and has a method to tell them apart.
        boolean interactive = console != null && (Boolean) call(console, "isTerminal", true);
        Charset charset = console != null && interactive
                ? (Charset) call(console, "charset", Charset.defaultCharset())
                : StandardCharsets.UTF_8;
        Terminal terminal = new Terminal(
                standardInput(charset),
                new OutputStreamWriter(System.out, charset),
                interactive,
                System.getProperty("os.name", ""),
                System.getenv());
        terminal.isStandard = true;
        return terminal;
    }

    /** A reader takes more than it is asked for, so one game after another must share it. */
    private static synchronized Reader standardInput(Charset charset) {
        if (lastReader == null || !System.in.equals(lastInput)) {
            lastInput = System.in;
            lastReader = new InputStreamReader(System.in, charset);
        }
        return lastReader;
    }

    /** Calls a method that Java 17 or Android lacks. */
    private static Object call(Console console, String method, Object ifLacking) {
        try {
            return Console.class.getMethod(method).invoke(console);
        } catch (ReflectiveOperationException lacking) {
            return ifLacking;
        }
    }

    /** Whether whoever types here runs the program, and so may reach their own files. */
    boolean isStandard() {
        return isStandard;
    }

    boolean canWipe() {
        return canWipe;
    }

    boolean hasColour() {
        return colour;
    }

    boolean isInteractive() {
        return interactive;
    }

    /** Clears the screen and what has scrolled off it. If it cannot, it pushes the text out of sight. */
    void wipe() {
        if (canWipe) {
            out.print("\u001B[H\u001B[2J\u001B[3J");
        } else {
            for (int line = 0; line < LINES_THAT_FILL_A_SCREEN; line++) {
                out.println();
            }
        }
        out.flush();
    }

    void say(String text) {
        new BufferedReader(new StringReader(text)).lines().forEach(out::println);
        out.flush();
    }

    void skipLine() {
        out.println();
    }

    /**
     * The next line, trimmed and safe to show again, or null at the end of input. Of a line that is too long, only one
     * character more than the limit is kept.
     */
    @Nullable
    String ask(String prompt) {
        out.print(prompt);
        out.flush();
        StringBuilder line = new StringBuilder();
        int c = read();
        for (; c != '\n' && c != -1; c = read()) {
            String plain = line.length() > LONGEST_LINE ? "" : Words.plain(String.valueOf((char) c));
            if (!plain.isEmpty()) {
                line.append(Character.isWhitespace(c) ? " " : isInvisible(c) ? "?" : plain);
            }
        }
        if (!interactive || c == -1) {
            out.println();
            out.flush();
        }
        if (c == -1 && line.length() == 0) {
            return null;
        }
        return line.length() > LONGEST_LINE ? line.toString() : line.toString().trim();
    }

    private static boolean isInvisible(int c) {
        return Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
    }

    private int read() {
        try {
            return in.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits out what is left of a short pause that began at {@code startNanos}. Piped input gets none. */
    void pauseFrom(long startNanos) {
        long left = PAUSE_MILLIS - (System.nanoTime() - startNanos) / 1_000_000;
        if (interactive && left > 0) {
            try {
                Thread.sleep(left);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
