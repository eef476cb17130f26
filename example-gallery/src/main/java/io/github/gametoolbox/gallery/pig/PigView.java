package io.github.gametoolbox.gallery.pig;

import io.github.gametoolbox.ai.play.SeatView;
import java.util.List;

/** Pig in words, for a person in seat 0. */
final class PigView implements SeatView<Pig, Pig.Move> {
    @Override
    public String draw(Pig pig, int seat, boolean colour) {
        boolean isYours = pig.seat() == 0;
        return "You have %d and the computer has %d of %d. At stake: %d."
                .formatted(
                        isYours ? pig.own() : pig.other(),
                        isYours ? pig.other() : pig.own(),
                        pig.goal(),
                        pig.atStake());
    }

    @Override
    public String name(Pig.Move move) {
        return move == Pig.Move.ROLL ? "r" : "b";
    }

    @Override
    public String choices(Pig pig, List<Pig.Move> moves) {
        return "r to roll, b to hold and bank";
    }

    @Override
    public Pig.Move parse(Pig pig, List<Pig.Move> moves, String text) {
        return SeatView.super.parse(
                pig, moves, text.replaceFirst("(?i)^roll$", "r").replaceFirst("(?i)^(hold|bank)$", "b"));
    }

    @Override
    public String seatName(int seat) {
        return seat == 0 ? "You" : "The computer";
    }

    @Override
    public String announce(Pig before, int seat, Pig.Move move) {
        return seat == 0 ? "" : move == Pig.Move.ROLL ? "The computer rolls." : "The computer holds.";
    }

    @Override
    public String announceChance(Pig before, Pig.Move face) {
        String loss = before.atStake() == 0 ? "the turn" : "the turn and its " + before.atStake() + " points";
        return "The die shows " + Pig.pips(face) + (face == Pig.Move.ONE ? ", which loses " + loss + "." : ".");
    }

    @Override
    public String result(Pig end, List<Double> payoffs) {
        return payoffs.get(0) > 0 ? "You win!" : "The computer wins.";
    }
}
