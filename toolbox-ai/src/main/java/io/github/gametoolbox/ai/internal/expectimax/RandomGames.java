package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Says what an unfinished line is worth where there is no evaluation: what random games pay after its first move. They are played
 * a few plies at a time, beside the {@link Lookahead}, so that neither can starve the other.
 */
final class RandomGames<S, M> {
    /** A game that is longer is given up, and counts for nothing. The next may be twice as long. */
    private static final int FIRST_HORIZON = 1_000;

    /** A search that only a depth limits gets at least so many nodes of random games. */
    private static final int FEWEST_NODES = 20_000;

    /** For each seat, about what the games so far have paid. A lookahead weighs an unfinished line against an ending by this. */
    final double[] par;

    private final Rules<S, M> rules;
    private final S start;
    private final Turn<M> first;
    private final Budget budget;
    private final Spread[] ofMoves;
    private final Spread[] ofSeats;
    private long nodes;
    private long horizon = FIRST_HORIZON;

    /** The seed for shuffling equal moves. It is a hash of the games so far, since expectimax has no seed of its own. */
    private long trail;

    // The game under way.
    private long game = -1;
    private int plies;
    private S state;
    private Dice dice = new Dice(0);

    RandomGames(Rules<S, M> rules, S start, Turn<M> first, Budget budget) {
        this.rules = rules;
        this.start = start;
        this.first = first;
        this.budget = budget;
        state = start;
        par = new double[rules.seats()];
        ofMoves = new Spread[first.moves().size()];
        ofSeats = new Spread[par.length];
        Arrays.setAll(ofMoves, move -> new Spread());
        Arrays.setAll(ofSeats, seat -> new Spread());
    }

    /** Plays on until the games have had half of the search's nodes. */
    void catchUp() {
        while (2 * nodes < budget.nodes()) {
            step();
        }
    }

    void topUp() {
        while (nodes < FEWEST_NODES) {
            step();
        }
    }

    /** The n-th game of every first move has the same dice. */
    private void step() {
        budget.spend();
        nodes++;
        if (plies++ == 0) {
            dice = new Dice(++game / ofMoves.length);
            state = rules.play(start, first.moves().get((int) (game % ofMoves.length)));
        } else {
            Turn<M> turn = rules.turn(state);
            List<M> moves = turn.moves();
            trail = SplitMix.mix(trail + moves.size());
            state = rules.play(state, turn.isChance() ? rules.draw(turn, dice) : moves.get(dice.nextInt(moves.size())));
        }
        double[] payoffs = rules.payoffs(state);
        if (payoffs != null) {
            add(payoffs);
        }
        if (payoffs != null || plies >= horizon) {
            horizon *= payoffs == null ? 2 : 1;
            plies = 0;
        }
    }

    /** Par counts one extra game in which all seats get the same. Otherwise one lucky game would make it a sure win. */
    private void add(double[] payoffs) {
        ofMoves[(int) (game % ofMoves.length)].add(payoffs[first.seat()]);
        double ofAll = 0;
        for (int seat = 0; seat < par.length; seat++) {
            ofSeats[seat].add(payoffs[seat]);
            ofAll += ofSeats[seat].mean() / par.length;
        }
        for (int seat = 0; seat < par.length; seat++) {
            par[seat] = Spread.moved(ofSeats[seat].mean(), ofAll, 1.0 / (ofSeats[seat].count() + 1));
        }
    }

    /**
     * Adds to each move, in their order, what its unfinished lines are worth. Moves that nothing tells apart are shuffled, since a
     * player who always takes the first may never get anywhere.
     */
    List<Appraisal<M>> complete(List<Appraisal<M>> seen) {
        List<Appraisal<M>> all = new ArrayList<>();
        for (int move = 0; move < ofMoves.length; move++) {
            Appraisal<M> own = seen.get(move);
            Spread games = ofMoves[move];
            double rest = games.count() == 0 ? par[first.seat()] : games.mean();
            all.add(
                    own.unfinished() == 0
                            ? own
                            : new Appraisal<>(own.move(), own.payoff() + own.unfinished() * rest, false, own.plies())
                                    .within(own.unfinished() * ofSeats[first.seat()].error((double) games.count())));
        }
        return seen.stream().allMatch(each -> each.unfinished() == 0) ? all : new SplitMix(trail).shuffled(all);
    }
}
