package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;

/** Plays a game with dice, seats or secrets by a model. See {@link Model#strategy}. */
final class LearntStrategy<S extends TabletopState<S, M>, M> implements Strategy<S, M> {
    private final Model<S> model;
    private final Outline outline;
    private final Limits limits;
    private final Dice dice;
    private final Planner<S, M> expectimax;

    /** The latest views, the newest first. */
    private final List<S> latest = new ArrayList<>();

    /** How many choices ago the last view was met before, and for how many choices in a row that number has been the same. */
    private int period;

    private int repeats;

    LearntStrategy(Model<S> model, Outline outline, Limits limits, long seed) {
        this.model = model;
        this.outline = outline;
        this.limits = limits;
        dice = new Dice(seed);
        expectimax = Planner.expectimax(model);
    }

    @Override
    public M choose(S state) {
        Rules<S, M> rules = Rules.tabletop(state);
        Turn<M> turn = rules.turn(state);
        if (turn.isOver() || turn.isChance() || turn.moves().size() == 1) {
            return expectimax.bestMove(state, limits);
        }
        if (!outline.has(Trait.SECRETS) && !rules.hasSecrets(state)) {
            return anyOfTheBest(expectimax.analyze(state, limits), 0);
        }
        List<Estimate<M>> moves =
                Planner.<S, M>monteCarlo(dice.nextInt(Integer.MAX_VALUE), model).analyze(state, limits);
        int laps = outline.has(Trait.CIRCLES) ? laps(rules.view(state, turn.seat())) : 0;
        return laps < 2
                ? moves.get(0).move()
                : anyOfTheBest(moves, laps * Tuning.MOST_HASTE * outline.scale().spread());
    }

    /** Of exact moves the planner has put the quickest first, and that one must be played. */
    private M anyOfTheBest(List<Estimate<M>> moves, double mostToLose) {
        Estimate<M> best = moves.get(0);
        int count = 1;
        while (!best.isExact()
                && count < moves.size()
                && best.payoff() - moves.get(count).payoff() <= mostToLose) {
            count++;
        }
        return moves.get(dice.nextInt(count)).move();
    }

    /**
     * How often play has just gone round the same circle. Two players can do that for ever, each taking the other's discards, since
     * neither sees it coming. So with every lap, this one will give up a little more to get out.
     */
    private int laps(S view) {
        int ago = latest.indexOf(view) + 1;
        repeats = ago == period ? repeats + 1 : 1;
        period = ago;
        latest.add(0, view);
        latest.subList(Math.min(latest.size(), Tuning.LONGEST_CIRCLE), latest.size())
                .clear();
        return period == 0 ? 0 : repeats / period;
    }
}
