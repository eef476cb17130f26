package io.github.gametoolbox.gallery.backgammon;

import static io.github.gametoolbox.gallery.backgammon.Board.BAR;
import static io.github.gametoolbox.gallery.backgammon.Board.OFF;
import static java.util.stream.Collectors.joining;

import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.gallery.backgammon.Move.Play;
import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import io.github.gametoolbox.gallery.backgammon.Move.Step;
import java.util.List;
import java.util.function.IntFunction;

/** The board in a terminal, for a person in seat 0. The points have that person's numbers, also in the computer's moves. */
final class BoardView implements SeatView<Backgammon, Move> {
    private static final int HEIGHT = 5;
    private static final int MOVES_IN_A_LIST = 3;
    private static final String EDGE = "+------------------+---+------------------+\n";

    @Override
    public String draw(Backgammon game, int seat, boolean colour) {
        Board board = game.board();
        StringBuilder text = new StringBuilder(row(true, " ", "   ", "%2d "::formatted) + "\n" + EDGE);
        for (int line = 0; line < 2 * HEIGHT; line++) {
            boolean isTop = line < HEIGHT;
            int level = isTop ? line : 2 * HEIGHT - 1 - line;
            int side = isTop ? 1 : 0;
            String bar = board.count(side, BAR) > level ? checker(board.count(side, BAR), side, level, colour) : "   ";
            text.append(row(isTop, "|", bar, point -> point(board, point, level, colour)));
            text.append(level > 0 ? "" : "  " + standing(board, side)).append('\n');
            text.append(line == HEIGHT - 1 ? row(true, "|", "bar", point -> "   ") + "\n" : "");
        }
        return text + EDGE + row(false, " ", "   ", "%2d "::formatted);
    }

    /** Points 13 to 24 at the top, and 12 down to 1 at the bottom. */
    private static String row(boolean isTop, String wall, String middle, IntFunction<String> point) {
        StringBuilder row = new StringBuilder(wall);
        for (int column = 0; column < 12; column++) {
            row.append(column == 6 ? wall + middle + wall : "").append(point.apply(isTop ? 13 + column : 12 - column));
        }
        return row + wall;
    }

    private static String point(Board board, int point, int level, boolean colour) {
        int own = board.count(0, point);
        int count = Math.max(own, board.enemies(0, point));
        return count > level ? checker(count, own > 0 ? 0 : 1, level, colour) : level == 0 ? " . " : "   ";
    }

    /** The top of a stack that is too high for the board shows its count. */
    private static String checker(int count, int seat, int level, boolean colour) {
        String text = level == HEIGHT - 1 && count > HEIGHT ? "%2d ".formatted(count) : seat == 0 ? " X " : " O ";
        return colour ? "\u001B[1;" + (seat == 0 ? 31 : 34) + "m" + text + "\u001B[0m" : text;
    }

    private static String standing(Board board, int seat) {
        return "%s: %d pips, %d off"
                .formatted(seat == 0 ? "You (X)" : "Computer (O)", board.pips(seat), board.count(seat, OFF));
    }

    @Override
    public String choices(Backgammon game, List<Move> moves) {
        return game.roll() + " to play"
                + (moves.size() <= MOVES_IN_A_LIST
                        ? ": " + moves.stream().map(this::name).collect(joining(" or "))
                        : ", such as " + name(moves.get(0)));
    }

    @Override
    public Move parse(Backgammon game, List<Move> moves, String text) {
        return TypedPlay.find(game, moves, text);
    }

    @Override
    public String seatName(int seat) {
        return seat == 0 ? "You" : "The computer";
    }

    @Override
    public String announce(Backgammon before, int seat, Move move) {
        List<Step> steps = ((Play) move).steps();
        if (seat == 0) {
            return "";
        }
        return steps.isEmpty()
                ? "The computer cannot move."
                : steps.stream().map(BoardView::inYourNumbers).collect(joining(" ", "The computer plays ", "."));
    }

    private static String inYourNumbers(Step step) {
        return new Step(
                        step.from() == BAR ? BAR : BAR - step.from(),
                        step.to() == OFF ? OFF : BAR - step.to(),
                        step.hits())
                .toString();
    }

    @Override
    public String announceChance(Backgammon before, Move outcome) {
        Roll roll = (Roll) outcome;
        if (before.seat() == Backgammon.NOBODY) {
            return "You roll %d and the computer %d, so %s."
                    .formatted(roll.first(), roll.second(), roll.first() > roll.second() ? "you open" : "it opens");
        }
        return (before.seat() == 0 ? "You roll " : "The computer rolls ") + roll + ".";
    }

    @Override
    public String result(Backgammon end, List<Double> payoffs) {
        int points = (int) Math.abs(payoffs.get(0));
        String how = points == 1 ? "" : points == 2 ? " a gammon, for 2 points" : " a backgammon, for 3 points";
        return payoffs.get(0) > 0 ? "You win" + how + "!" : "The computer wins" + how + ".";
    }
}
