package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.benchmarks.peers.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Connect Four positions on 7x6, each with its score if that is known. */
record PositionSet(String name, List<Problem> problems) {
    record Problem(String moves, @Nullable Integer score) {}

    private static final Pattern RANDOM = Pattern.compile("random:(\\d{1,6}):(\\d{1,2})");
    private static final Pattern WITH_RANGE = Pattern.compile("(.+):(\\d+-\\d+)");
    private static final Pattern RANGE = Pattern.compile("([1-9]\\d{0,8})-([1-9]\\d{0,8})");
    private static final Pattern LINE = Pattern.compile("(\\S+)(?:\\s+(-?\\d{1,2}))?");

    /** Reads FILE, FILE:FROM-TO or random:COUNT:STONES. The range applies to a file that has none of its own. */
    static PositionSet of(String text, @Nullable String range, long seed) {
        if (text.startsWith("random:")) {
            Matcher random = RANDOM.matcher(text);
            if (!random.matches()) {
                throw new BadCall("random positions are random:COUNT:STONES, as in random:100:12, but were: " + text);
            }
            int stones = Integer.parseInt(random.group(2));
            return new PositionSet(
                    "Random positions of " + stones + " stones, seed " + seed,
                    RandomPositions.generate(Integer.parseInt(random.group(1)), stones, seed).stream()
                            .map(moves -> new Problem(moves, null))
                            .toList());
        }
        Matcher withRange = WITH_RANGE.matcher(text);
        return withRange.matches() ? read(withRange.group(1), withRange.group(2)) : read(text, range);
    }

    private static PositionSet read(String file, @Nullable String range) {
        List<String> lines = TextFile.lines(file);
        int from = 1;
        int to = lines.size();
        if (range != null) {
            Matcher ends = RANGE.matcher(range);
            if (!ends.matches()) {
                throw new BadCall("lines are FROM-TO, counted from 1, but were: " + range);
            }
            from = Integer.parseInt(ends.group(1));
            to = Integer.parseInt(ends.group(2));
            if (from > to || to > lines.size()) {
                throw new BadCall(file + " has " + lines.size() + " lines, so it has no lines " + range);
            }
        }
        List<Problem> problems = new ArrayList<>();
        for (int number = from; number <= to; number++) {
            String line = lines.get(number - 1).strip();
            if (!line.isEmpty()) {
                problems.add(parse(line, file + ", line " + number));
            }
        }
        if (problems.isEmpty()) {
            throw new BadCall(file + " has no positions" + (range == null ? "" : " in lines " + range));
        }
        return new PositionSet(Path.of(file).getFileName() + (range == null ? "" : ", lines " + range), problems);
    }

    private static Problem parse(String line, String where) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new BadCall(where + ": expected 'moves score', but found: " + Run.shorten(line));
        }
        try {
            Position.of(parts.group(1));
        } catch (IllegalArgumentException e) {
            throw new BadCall(where + ": " + e.getMessage());
        }
        return new Problem(parts.group(1), parts.group(2) == null ? null : Integer.valueOf(parts.group(2)));
    }

    /** What a solver is given. The scores stay here. */
    String input() {
        return problems.stream().map(problem -> problem.moves() + "\n").collect(Collectors.joining());
    }
}
