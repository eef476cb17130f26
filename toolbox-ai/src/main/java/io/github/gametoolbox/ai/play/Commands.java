package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.save.SavePaths;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a person can do to a session in the terminal, instead of moving. Without {@code files} they cannot save or load. */
record Commands(Session<?, ?> session, @Nullable SavePaths files, String rules, boolean hasHints, boolean hasReview) {
    /** Obeys a line and gives the answer, or gives null if it is no command. */
    @Nullable
    String obey(String line) {
        String[] words = line.split(" +", 2);
        String word = words[0].toLowerCase(Locale.ROOT);
        if (word.equals("undo") || word.equals("help")) {
            return word.equals("undo") && words.length == 1 ? undo() : help();
        }
        if (files == null || !(word.equals("save") || word.equals("load"))) {
            return null;
        }
        String name = words.length == 1 ? "" : SavePaths.unquoted(words[1]);
        if (name.isEmpty()) {
            return "Type a file's name too, as in: " + word + " game.txt";
        }
        return word.equals("save") ? save(files, name) : load(files, name);
    }

    private String undo() {
        if (!session.canUndo()) {
            return "There is no move to undo.";
        }
        session.undo();
        return "The move is taken back.";
    }

    private String save(SavePaths files, String name) {
        try {
            session.saveTo(files.find(name));
            return "Saved to " + name + ".";
        } catch (IOException | IllegalStateException e) {
            return "Could not save to " + name + ". " + e.getMessage();
        }
    }

    private String load(SavePaths files, String name) {
        try {
            session.loadFrom(files.find(name));
            return "Loaded " + name + ".";
        } catch (IOException | IllegalArgumentException e) {
            return "Could not load " + name + ". " + e.getMessage();
        }
    }

    private String help() {
        return (rules.isEmpty() ? "" : rules.trim() + "\n\n")
                + "Instead of a move, you can type:\n"
                + (hasHints ? "  h, hint    to see which move is best\n" : "")
                + "  undo       to take back "
                + (session.audience().size() > 1 ? "the last move of any of you\n" : "your last move\n")
                + (hasReview ? "  review     to see which of your moves were worst\n" : "")
                + (files == null ? "" : "  save FILE  to save the game\n  load FILE  to go on with a saved game\n")
                + "  help       to see this again\n"
                + "  q, quit    to leave";
    }
}
