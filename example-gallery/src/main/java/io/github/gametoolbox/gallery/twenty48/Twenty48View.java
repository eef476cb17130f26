package io.github.gametoolbox.gallery.twenty48;

import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.gallery.twenty48.Move.Slide;
import java.util.List;

/** 2048 in a terminal. The board says it all, so no move is announced. */
final class Twenty48View implements SeatView<Scored, Move> {
    @Override
    public String draw(Scored scored, int seat, boolean colour) {
        return scored.game() + "\n\nScore: " + scored.score();
    }

    /** The first letter of a slide. */
    @Override
    public String name(Move move) {
        return move instanceof Slide slide
                ? String.valueOf(Character.toLowerCase(slide.name().charAt(0)))
                : move.toString();
    }

    @Override
    public Move parse(Scored game, List<Move> moves, String text) {
        boolean spelledOut = text.matches("(?i)left|right|up|down");
        return SeatView.super.parse(game, moves, spelledOut ? text.substring(0, 1) : text);
    }

    @Override
    public String seatName(int seat) {
        return "You";
    }

    @Override
    public String announce(Scored before, int seat, Move move) {
        return "";
    }

    @Override
    public String announceChance(Scored before, Move tile) {
        return "";
    }

    @Override
    public String result(Scored end, List<Double> payoffs) {
        return payoffs.get(0) > 0 ? "2048!" : "No slide is left.";
    }
}
