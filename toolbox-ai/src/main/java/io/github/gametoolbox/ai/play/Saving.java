package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.save.Save;
import io.github.gametoolbox.ai.internal.save.SavedMove;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a round into the text of a save, and a save back into a round. */
final class Saving {
    private static final int MOVES_IN_A_FINGERPRINT = 20_000;
    private static final int PLIES_IN_A_FINGERPRINT = 1_000;

    private Saving() {}

    /** A text that has been seen to load. */
    static <S, M> String text(Round<S, M> round, Save.@Nullable Place place) {
        List<SavedMove> moves = new ArrayList<>();
        boolean hasOtherRolls = false;
        for (Round.Step<S, M> step : round.stepsAfter(0)) {
            moves.add(SavedMove.of(step.move, round.rules().turn(step.before).moves()));
            hasOtherRolls |= !round.fitsTheSeed(step);
        }
        // Such rolls have come from a save without a fingerprint, and only another such save can hold them.
        String text = new Save(hasOtherRolls ? null : fingerprint(round), round.seed(), place, moves).text();
        try {
            replay(round, Save.read(text));
            return text;
        } catch (IllegalArgumentException refused) {
            throw new IllegalStateException(
                    "The round cannot be saved, since it would not load: " + refused.getMessage() + " The deal, the"
                            + " legal moves and their toString() must be the same every time.",
                    refused);
        }
    }

    /** Plays a save's moves in the game of a round. A save without a fingerprint may be of older rules, and other rolls. */
    static <S, M> Round<S, M> replay(Round<S, M> game, Save save) {
        Round<S, M> round = game.unrolled(save.seed());
        Integer own = save.game() == null ? null : fingerprint(round);
        boolean foreign = own != null && !own.equals(save.game());
        for (SavedMove saved : save.moves()) {
            Turn<M> turn = round.turn();
            M move = saved.among(turn.moves());
            if (move == null) {
                boolean mayBeSecret =
                        foreign || turn.isChance() || round.rules().hasSecrets(round.state());
                throw new IllegalArgumentException("Move " + (round.length() + 1) + " of the save"
                        + (mayBeSecret ? "" : ", " + saved + ",")
                        + (turn.isOver() ? " comes after the end of the game." : " is not legal.")
                        + (foreign ? " The save is of another game, or of another start." : ""));
            }
            round = round.after(move);
        }
        if (foreign) {
            throw new IllegalArgumentException("The save is of another game, or of another start, from move 1 on.");
        }
        for (Round.Step<S, M> step : round.stepsAfter(0)) {
            if (save.game() != null && !round.fitsTheSeed(step)) {
                throw new IllegalArgumentException(
                        "Move " + step.number + " of the save is a roll that its seed did not give.");
            }
        }
        return round.rolled();
    }

    /**
     * Tells games and starts apart by how they play: it hashes the legal moves along one scrambled game. So it depends on
     * the moves' texts, as a save does anyway, but not on their order, a class's name or a state's text. Saves hold this
     * number, so the method must never change. It gives null if a text would be another on the next run.
     */
    private static <S, M> @Nullable Integer fingerprint(Round<S, M> round) {
        long print = round.seats();
        S state = round.start();
        int seen = 0;
        for (int ply = 0; ply < PLIES_IN_A_FINGERPRINT && seen < MOVES_IN_A_FINGERPRINT; ply++) {
            Turn<M> turn = round.rules().turn(state);
            if (turn.isOver()) {
                break;
            }
            long sum = turn.isChance() ? -1 : turn.seat();
            long lowest = Long.MAX_VALUE;
            M chosen = turn.moves().get(0);
            for (M move : turn.moves()) {
                String text = String.valueOf(move);
                if (SavedMove.showsAnAddress(move, text)) {
                    return null;
                }
                long hash = SplitMix.mix(print + text.hashCode());
                sum += hash;
                if (hash < lowest) {
                    lowest = hash;
                    chosen = move;
                }
            }
            seen += turn.moves().size();
            print = SplitMix.mix(sum);
            state = round.rules().play(state, chosen);
        }
        return (int) print;
    }
}
