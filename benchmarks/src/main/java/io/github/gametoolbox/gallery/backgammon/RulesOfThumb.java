package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.ai.tabletop.JointEvaluation;

/** Judges a board in pips: the race, with a bonus for made points and a charge for blots that can be hit. It is not tuned. */
final class RulesOfThumb implements JointEvaluation<Backgammon> {
    private static final double FOR_THE_ROLL = 4;
    private static final double FOR_A_CHECKER_OFF = 3;
    private static final double FOR_A_POINT = 2;
    private static final double FOR_A_BLOCKING_POINT = 6;

    /** A lead of so many pips is worth half a point. */
    private static final double CLEAR_LEAD = 35;

    @Override
    public double[] payoffs(Backgammon game) {
        double lead = pips(game, 0) - pips(game, 1);
        double payoff = lead / (Math.abs(lead) + CLEAR_LEAD);
        return new double[] {payoff, -payoff};
    }

    private static double pips(Backgammon game, int seat) {
        Board board = game.board();
        int lastEnemy = Board.BAR - board.last(1 - seat);
        double pips = (seat == game.seat() ? FOR_THE_ROLL : 0) + FOR_A_CHECKER_OFF * board.count(seat, 0);
        for (int point = 1; point <= Board.BAR; point++) {
            int count = board.count(seat, point);
            pips -= count * point;
            if (point > lastEnemy && point < Board.BAR && count > 1) {
                pips += point >= 3 && point <= 8 ? FOR_A_BLOCKING_POINT : FOR_A_POINT;
            } else if (point > lastEnemy && point < Board.BAR && count == 1) {
                pips -= (seat == game.seat() ? 0.08 : 0.25) * (Board.BAR - point + FOR_THE_ROLL);
            }
        }
        return pips;
    }
}
