package io.github.gametoolbox.ai.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a {@link Playtest} into sentences. */
record PlaytestWords(PlaytestCounts report) {

    List<String> sentences() {
        int games = report.games();
        List<String> lines = new ArrayList<>();
        if (2 * report.samples() <= games) {
            lines.add(
                    report.samples() == 1
                            ? "All games were the same, and count as one. Let the player vary its moves."
                            : "Only " + report.samples()
                                    + " of the games were different, and the intervals count only those. A Monte Carlo player varies more.");
        }
        lines.add("In " + games + (games == 1 ? " game, " : " games, ")
                + seats().map(seat ->
                                "seat " + seat + " won " + report.wins(seat).inPercent())
                        .collect(Collectors.joining(", ", "", ".")));
        if (report.seats() > 1) {
            lines.add("Draws: " + report.draws().inPercent() + ". " + fairness());
        }
        if (report.unfinished().value() > 0) {
            lines.add("Unfinished: " + report.unfinished().inPercent() + ".");
        }
        lines.add("A game had " + report.moves() + " moves, and a turn " + report.choices() + " choices.");
        report.skill().ifPresent(skill -> {
            lines.add("Against a copy with a quarter of its nodes, the player won " + skill.inPercent() + ".");
            lines.add(meaningOf(skill));
        });
        return lines;
    }

    private Stream<Integer> seats() {
        return IntStream.range(0, report.seats()).boxed();
    }

    /** McNemar's test, between the seats that won most and least. */
    private String fairness() {
        List<Integer> ranked = seats().sorted(
                        Comparator.comparingDouble(seat -> -report.wins(seat).value()))
                .collect(Collectors.toList());
        int first = ranked.get(0);
        int last = ranked.get(ranked.size() - 1);
        double most = report.wins(first).value();
        double least = report.wins(last).value();
        double errors = report.seats() == 2 ? Figure.REACH : Figure.REACH_FOR_MANY;
        if (most - least > errors * Math.sqrt((most + least) / report.samples())) {
            return "Seat " + first + " has an advantage" + (report.seats() > 2 ? " over seat " + last + "." : ".");
        }
        return most == 1 ? "Seat " + first + " won every time." : "No seat has a clear advantage.";
    }

    /** A game for one is played against another's result, so equals win half. */
    private String meaningOf(Figure skill) {
        double even = 1.0 / Math.max(2, report.seats());
        String meaning = skill.atLeast() > even
                ? "so skill matters."
                : skill.atMost() < even ? "so more thought made it worse." : "so more thought gave no clear gain.";
        return "Among equals it would win " + Math.round(100 * even) + "%, " + meaning;
    }

    /** The figures that are shares, by their names. */
    Map<String, Figure> shares() {
        Map<String, Figure> shares = new LinkedHashMap<>();
        seats().forEach(seat -> shares.put("Wins of seat " + seat, report.wins(seat)));
        if (report.seats() > 1) {
            shares.put("Draws", report.draws());
        }
        shares.put("Unfinished", report.unfinished());
        report.skill().ifPresent(skill -> shares.put("Wins against a quarter of the nodes", skill));
        return shares;
    }

    String comparedWith(PlaytestCounts earlier) {
        if (earlier.seats() != report.seats()) {
            throw new IllegalArgumentException(
                    "One playtest has " + report.seats() + " seats, and the other " + earlier.seats() + ".");
        }
        Map<String, Figure> before = new PlaytestWords(earlier).shares();
        List<String> lines = new ArrayList<>();
        shares().forEach(
                        (name, now) -> lines.add(change(name, before.getOrDefault(name, now), now, Figure::inPercent)));
        if (lines.subList(0, report.seats()).stream().allMatch(String::isEmpty)) {
            lines.add(0, "No seat's wins changed by more than luck explains.");
        }
        lines.add(change("Moves in a game", earlier.moves(), report.moves(), Figure::toString));
        lines.add(change("Choices in a turn", earlier.choices(), report.choices(), Figure::toString));
        lines.removeIf(String::isEmpty);
        return String.join("\n", lines);
    }

    private static String change(String name, Figure before, Figure now, Function<Figure, String> words) {
        return now.differsFrom(before, Figure.REACH_FOR_MANY)
                ? name + (now.value() > before.value() ? " rose" : " fell") + " from " + words.apply(before) + " to "
                        + words.apply(now) + "."
                : "";
    }
}
