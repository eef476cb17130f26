package io.github.gametoolbox.benchmarks.reversi;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.TextFile;
import io.github.gametoolbox.gallery.reversi.Reversi;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of an .obf file: 64 cells, the side to move, and moves with their margins, best first.
 *
 * @param name the file and the number of the line
 * @param margin the exact margin for the side to move
 */
record Problem(String name, Reversi state, int margin) {
    private static final Pattern LINE =
            Pattern.compile("\\s*([-XO]{64})\\s+([XO])\\s*;\\s*\\w\\w\\s*:\\s*([-+]?\\d\\d?)\\s*(;.*)?");

    static List<Problem> read(Path file) {
        List<String> lines = TextFile.lines(file.toString());
        List<Problem> problems = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isBlank()) {
                problems.add(parse(file.getFileName() + ":" + (i + 1), lines.get(i)));
            }
        }
        return problems;
    }

    private static Problem parse(String name, String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new BadCall(
                    name + " must be 64 of X, O and -, the side to move, and the best move, as in \" X; G8:+18;\"");
        }
        long own = 0;
        long other = 0;
        for (int cell = 0; cell < 64; cell++) {
            char disc = parts.group(1).charAt(cell);
            if (disc == parts.group(2).charAt(0)) {
                own |= 1L << cell;
            } else if (disc != '-') {
                other |= 1L << cell;
            }
        }
        Reversi state = Reversi.of(own, other, parts.group(2).equals("X") ? Side.FIRST : Side.SECOND);
        if (state.outcome().isOver()) {
            throw new BadCall(name + " is a finished game");
        }
        return new Problem(name, state, Integer.parseInt(parts.group(3)));
    }

    int emptyCells() {
        return Long.bitCount(state.empty());
    }
}
