package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.grid.GridPosition;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class SmallMarginsTest {
    @Property(tries = 5, seed = "1", shrinking = ShrinkingMode.OFF)
    void minimaxPlaysWhatTheModelLikesBestHoweverSmallThePrize(
            @ForAll @IntRange(min = 1, max = 3) int prize, @ForAll long seed) {
        Claims game = Claims.of(Claims.anyWorth(4, 3, seed), prize, seed);
        Model<Claims> model = game.learner().withSeed(seed).train(Limits.nodes(20_000));
        for (int ply = 0; ply < 8; ply++) {
            Claims now = game;
            int seat = ply % 2;
            double best = now.moves().stream()
                    .mapToDouble(move -> model.payoff(now.play(move), seat))
                    .max()
                    .orElseThrow();
            Minimax<Claims, GridPosition> engine = Minimax.builder(Model.<Claims, GridPosition>heuristics(model))
                    .build();
            game = now.play(engine.search(now, Limits.depth(1)).move());
            // A hundredth of a point is at most 0.08 of this payoff.
            assertThat(model.payoff(game, seat)).isGreaterThan(best - 0.08);
        }
    }
}
