package io.github.gametoolbox.gallery.backgammon;

import static io.github.gametoolbox.gallery.backgammon.Board.BAR;
import static io.github.gametoolbox.gallery.backgammon.Board.OFF;

import io.github.gametoolbox.gallery.backgammon.Move.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the play that a person means by the board that it leads to. So its parts may come in any order, or be joined. */
final class TypedPlay {
    private static final String POINT = "(?:bar|b|off|o|2[0-5]|1?\\d)(?![\\da-z])\\*?";

    /** Such as 13/7, 13 7, 13/7/4 or 8/5(2). */
    private static final Pattern PART = Pattern.compile(
            "(" + POINT + "(?:(?: *[-/] *" + POINT + "){1,4}| +" + POINT + "))(?: *\\(([1-4])\\))?[ ,]*");

    private static final int MOST_STEPS = 4;

    private TypedPlay() {}

    /** Throws an IllegalArgumentException that says what is wrong with the text. */
    static Move find(Backgammon game, List<Move> legal, String text) {
        int seat = game.seat();
        List<Step> steps = steps(text);
        Board typed = game.board();
        for (Step step : steps) {
            typed = typed.step(seat, step.from(), step.to());
        }
        List<Move> withHitsOnTheWay = new ArrayList<>();
        for (Move play : legal) {
            Board reached = game.play(play).board();
            if (reached.equals(typed)) {
                return play;
            }
            if (differsByMoreHits(reached, typed, seat)) {
                withHitsOnTheWay.add(play);
            }
        }
        if (withHitsOnTheWay.size() == 1) {
            return withHitsOnTheWay.get(0);
        }
        throw new IllegalArgumentException(
                withHitsOnTheWay.isEmpty()
                        ? whyNot(game, steps, typed)
                        : "There is more than one way to hit on the way there. Name each step.");
    }

    private static List<Step> steps(String text) {
        String words = text.strip().toLowerCase(Locale.ROOT);
        List<Step> steps = new ArrayList<>();
        Matcher part = PART.matcher(words);
        for (int at = 0; at < words.length() && !words.equals("pass"); at = part.end()) {
            if (!part.region(at, words.length()).lookingAt()) {
                throw new IllegalArgumentException("Type each step as from/to, such as 13/7 8/7, bar/22 or 3/off.");
            }
            String[] points = part.group(1).split("[-/* ]+", 0);
            for (int times = part.group(2) == null ? 1 : Integer.parseInt(part.group(2)); times > 0; times--) {
                for (int i = 1; i < points.length; i++) {
                    steps.add(step(point(points[i - 1]), point(points[i])));
                }
            }
            if (steps.size() > MOST_STEPS) {
                throw new IllegalArgumentException("A move has at most " + MOST_STEPS + " steps.");
            }
        }
        return steps;
    }

    private static int point(String word) {
        return word.startsWith("b") ? BAR : word.startsWith("o") ? OFF : Integer.parseInt(word);
    }

    private static Step step(int from, int to) {
        if (from <= to) {
            throw new IllegalArgumentException("Your checkers move down, from the bar and 24 to 1 and off.");
        }
        return new Step(from, to, false);
    }

    private static boolean differsByMoreHits(Board reached, Board typed, int seat) {
        return IntStream.rangeClosed(OFF, BAR)
                .allMatch(point -> reached.count(seat, point) == typed.count(seat, point)
                        && (point == BAR || reached.count(1 - seat, point) <= typed.count(1 - seat, point)));
    }

    private static String whyNot(Backgammon game, List<Step> steps, Board typed) {
        int seat = game.seat();
        for (Step step : steps) {
            if (typed.count(seat, step.from()) < 0) {
                return "You have no checker left on " + (step.from() == BAR ? "the bar" : step.from()) + ".";
            }
            if (step.to() != OFF && typed.enemies(seat, step.to()) > 1) {
                return "Point " + step.to() + " is blocked.";
            }
            if (step.from() != BAR && typed.count(seat, BAR) > 0) {
                return "Your checkers on the bar must enter first.";
            }
            if (step.to() == OFF && typed.last(seat) > Board.HOME) {
                return "You can bear off only once all your checkers are on points 1 to 6.";
            }
        }
        return "That is no way to play " + game.roll() + ". Use as many dice as you can, and of only one the higher.";
    }
}
