package io.github.gametoolbox.ai.play;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Asks a person until they give a legal move or a command. */
final class Person<S, M> {
    /** What a person wants. */
    sealed interface Wish<M> {}

    record Play<M>(M move) implements Wish<M> {}

    record Quit<M>() implements Wish<M> {}

    /** A command's word in lower case, and the rest of its line. */
    record Command<M>(String word, String argument) implements Wish<M> {}

    private final Terminal terminal;
    private final SeatView<S, M> view;
    private final @Nullable Hints<S, M> hints;
    private final List<String> commands;

    /** Hints and quitting are dealt with here. {@code commands} are the further words that the caller understands. */
    Person(Terminal terminal, SeatView<S, M> view, @Nullable Hints<S, M> hints, List<String> commands) {
        this.terminal = terminal;
        this.view = view;
        this.hints = hints;
        this.commands = commands;
    }

    /** Takes the state as the person may see it. A move hides a command of the same name. */
    Wish<M> ask(String greeting, S state, List<M> moves) {
        String prompt = greeting + " (" + view.choices(state, moves) + "; "
                + (hints == null ? "q to quit" : "h for a hint, q to quit") + "): ";
        while (true) {
            String text = terminal.ask(prompt);
            if (text == null || means(text, "quit", moves)) {
                return new Quit<>();
            }
            if (hints != null && means(text, "hint", moves)) {
                hints.of(state, moves, view::name).forEach(terminal::say);
            } else if (text.isEmpty()) {
                terminal.say("Type a move, then Enter.");
            } else if (text.length() > Terminal.LONGEST_LINE) {
                terminal.say("That line is longer than " + Terminal.LONGEST_LINE + " characters.");
            } else {
                try {
                    return moveOrCommand(state, moves, text);
                } catch (IllegalArgumentException e) {
                    terminal.say(Objects.toString(e.getMessage(), "That is not a legal move."));
                }
            }
        }
    }

    void help(String rules) {
        if (!rules.isEmpty()) {
            terminal.say(rules);
            terminal.skipLine();
        }
        terminal.say("Instead of a move, you can type:");
        if (hints != null) {
            terminal.say("  h, hint    to see which move is best");
        }
        terminal.say("  undo       to take back your last move");
        if (commands.contains("save")) {
            terminal.say("  save FILE  to save the game");
            terminal.say("  load FILE  to go on with a saved game");
        }
        terminal.say("  help       to see this again");
        terminal.say("  q, quit    to leave");
    }

    private boolean means(String text, String command, List<M> moves) {
        return (text.equalsIgnoreCase(command) || text.equalsIgnoreCase(command.substring(0, 1)))
                && moves.stream().noneMatch(move -> view.name(move).equalsIgnoreCase(text));
    }

    private Wish<M> moveOrCommand(S state, List<M> moves, String text) {
        try {
            M move = view.parse(state, moves, text);
            if (!moves.contains(move)) {
                throw new IllegalArgumentException("\"" + text + "\" is not a legal move now.");
            }
            return new Play<>(move);
        } catch (RuntimeException noMove) {
            String[] words = text.split(" +", 2);
            String word = words[0].toLowerCase(Locale.ROOT);
            if (!commands.contains(word)) {
                throw noMove;
            }
            return new Command<>(word, words.length == 2 ? words[1] : "");
        }
    }
}
