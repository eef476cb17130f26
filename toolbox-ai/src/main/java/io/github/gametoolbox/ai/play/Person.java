package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Asks a person for moves until one is legal. */
final class Person<S extends GameState<S, M>, M> {
    private final Terminal terminal;
    private final TextView<S, M> view;
    private final @Nullable Function<S, List<ScoredMove<M>>> hints;

    Person(Terminal terminal, TextView<S, M> view, @Nullable Function<S, List<ScoredMove<M>>> hints) {
        this.terminal = terminal;
        this.view = view;
        this.hints = hints;
    }

    /** A legal move, or nothing if the person leaves. A move named like a command hides that command's short form. */
    Optional<M> ask(S state) {
        String commands = hints == null ? "q to quit" : "h for a hint, q to quit";
        String prompt = "Your move (" + view.choices(state) + "; " + commands + "): ";
        while (true) {
            String text = terminal.ask(prompt);
            if (text == null || isCommand(state, text, "quit")) {
                return Optional.empty();
            }
            if (hints != null && isCommand(state, text, "hint")) {
                showHints(state, hints.apply(state));
            } else if (text.isEmpty()) {
                terminal.say("Type a move, then Enter.");
            } else if (text.length() > Terminal.LONGEST_LINE) {
                terminal.say("That line is longer than " + Terminal.LONGEST_LINE + " characters.");
            } else {
                try {
                    return Optional.of(legalMove(state, text));
                } catch (IllegalArgumentException e) {
                    terminal.say(Objects.requireNonNullElse(e.getMessage(), "That is not a legal move."));
                }
            }
        }
    }

    private boolean isCommand(S state, String text, String command) {
        return (text.equalsIgnoreCase(command) || text.equalsIgnoreCase(command.substring(0, 1)))
                && state.moves().stream().noneMatch(move -> view.name(move).equalsIgnoreCase(text));
    }

    private M legalMove(S state, String text) {
        M move = view.parse(state, text);
        if (!state.moves().contains(move)) {
            throw new IllegalArgumentException("\"" + text + "\" is not a legal move now.");
        }
        return move;
    }

    private void showHints(S state, List<ScoredMove<M>> bestFirst) {
        for (M move : state.moves()) {
            for (ScoredMove<M> scored : bestFirst) {
                if (scored.move().equals(move)) {
                    boolean best = scored.score().equals(bestFirst.get(0).score());
                    terminal.say("  " + view.name(move) + ": " + describe(scored.score()) + (best ? "  <- best" : ""));
                }
            }
        }
    }

    private static String describe(Score score) {
        if (!score.isProven()) {
            return score + " (an estimate)";
        }
        return score + (score.plies() == 0 ? "" : score.plies() == 1 ? " move" : " moves");
    }
}
