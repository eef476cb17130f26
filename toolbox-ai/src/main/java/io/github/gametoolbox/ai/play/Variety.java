package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.List;
import java.util.function.Function;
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

    /** How far an estimate may be behind the best, or null if the players vary by themselves. */
    private final @Nullable Double reach;

    Variety(Rules<S, M> rules, int maxPlies, LongFunction<? extends Strategy<S, M>> players) {
        Function<Strategy<S, M>, Round<S, M>> game =
                player -> new Rotation<>(player, player, maxPlies).game(Round.of(rules, 0), 0);
        LongStream seeds = LongStream.range(0, TRIAL_GAMES);
        Strategy<S, M> first = players.apply(0);
        if (first instanceof EnginePlayer<S, M> engine
                && (engine.isMinimax()
                        || seeds.mapToObj(players)
                                        .map(game)
                                        .map(Round::moves)
                                        .distinct()
                                        .count()
                                < TRIAL_GAMES)) {
            Spread gaps = new Spread();
            Round<S, M> unused = game.apply(state -> {
                List<ScoredMove<M>> all = engine.analyze(state);
                List<Score> estimates = all.stream()
                        .map(ScoredMove::score)
                        .filter(Variety::isEstimate)
                        .collect(Collectors.toList());
                if (estimates.size() > 1) {
                    gaps.add(estimates.get(0).margin()
                            - estimates.get(estimates.size() / 2).margin());
                }
                return all.get(0).move();
            });
            reach = NEAR * gaps.mean();
        } else {
            reach = null;
        }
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
