package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Lets an engine that would play the same games again and again take any move that is near the best. A few trial games show whether
 * that is needed. Estimates have no fixed unit, so another shows what is near: a small part of the usual gap to the middle move.
 */
final class Variety<S extends GameState<S, M>, M> {
    private static final int TRIAL_GAMES = 4;
    private static final double NEAR = 0.2;

    private final Round<S, M> start;
    private final int maxPlies;

    /** How far an estimate may be behind the best, or null if the players vary by themselves. */
    private final @Nullable Double reach;

    Variety(Rules<S, M> rules, int maxPlies, LongFunction<? extends Strategy<S, M>> players) {
        start = Round.of(rules, 0);
        this.maxPlies = maxPlies;
        Strategy<S, M> first = players.apply(0);
        reach = first instanceof EnginePlayer<S, M> engine && (engine.isMinimax() || repeatAGame(players))
                ? NEAR * usualGap(engine)
                : null;
    }

    private List<M> trialGame(Strategy<S, M> player) {
        return new Rotation<>(player, player, maxPlies).game(start, 0).moves();
    }

    private boolean repeatAGame(LongFunction<? extends Strategy<S, M>> players) {
        Set<List<M>> games = new HashSet<>();
        return LongStream.range(0, TRIAL_GAMES).anyMatch(seed -> !games.add(trialGame(players.apply(seed))));
    }

    private double usualGap(EnginePlayer<S, M> engine) {
        Spread gaps = new Spread();
        trialGame(state -> {
            List<ScoredMove<M>> all = engine.analyze(state);
            int[] estimates = all.stream()
                    .map(ScoredMove::score)
                    .filter(Variety::isEstimate)
                    .mapToInt(Score::margin)
                    .toArray();
            if (estimates.length > 1) {
                gaps.add(estimates[0] - estimates[estimates.length / 2]);
            }
            return all.get(0).move();
        });
        return gaps.mean();
    }

    /** The highest estimate stands for a win that is likely, but not proven. */
    private static boolean isEstimate(Score score) {
        return !score.isProven() && Math.abs(score.margin()) < Score.MAX_MARGIN;
    }

    Strategy<S, M> of(Strategy<S, M> player, long seed) {
        Double near = reach;
        if (near == null || !(player instanceof EnginePlayer<S, M> engine)) {
            return player;
        }
        Dice dice = new Dice(seed);
        return state -> state.moves().size() == 1 ? player.choose(state) : any(engine.analyze(state), near, dice);
    }

    private M any(List<ScoredMove<M>> bestFirst, double near, Dice dice) {
        Score best = bestFirst.get(0).score();
        List<ScoredMove<M>> good = bestFirst.stream()
                .filter(each -> each.score().equals(best)
                        || (isEstimate(best)
                                && isEstimate(each.score())
                                && best.margin() - each.score().margin() <= near))
                .collect(Collectors.toList());
        return good.get(dice.nextInt(good.size())).move();
    }
}
