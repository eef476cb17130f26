package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** All that differs between the two kinds of state. */
interface Kind<S, M> {
    Round<S, M> begin(S start, long seed);

    int seats(S state);

    boolean hasSecrets(S state);

    Strategy<S, M> usualStrategy(Skill skill, long seed);

    Verdicts<S, M> usualVerdicts();

    default Map<String, Opponent<S, M>> usualLevels() {
        Map<String, Opponent<S, M>> levels = new LinkedHashMap<>();
        for (Skill skill : Skill.values()) {
            levels.put(skill.name().toLowerCase(Locale.ROOT), Opponent.of(seed -> usualStrategy(skill, seed)));
        }
        return levels;
    }

    final class TwoSides<S extends GameState<S, M>, M> implements Kind<S, M> {
        @Override
        public Round<S, M> begin(S start, long seed) {
            return Round.of(start);
        }

        @Override
        public int seats(S state) {
            return 2;
        }

        @Override
        public boolean hasSecrets(S state) {
            return false;
        }

        @Override
        public Strategy<S, M> usualStrategy(Skill skill, long seed) {
            return skill.<S, M>player(seed);
        }

        @Override
        public Verdicts<S, M> usualVerdicts() {
            return Verdicts.fromScores((state, limits) -> new MonteCarlo<S, M>().analyze(state, limits));
        }
    }

    final class Tabletop<S extends TabletopState<S, M>, M> implements Kind<S, M> {
        @Override
        public Round<S, M> begin(S start, long seed) {
            return Round.of(start, seed);
        }

        @Override
        public int seats(S state) {
            return state.seats();
        }

        @Override
        public boolean hasSecrets(S state) {
            return Rules.<S, M>tabletop(state).hasSecrets(state);
        }

        @Override
        public Strategy<S, M> usualStrategy(Skill skill, long seed) {
            int nodes = switch (skill) {
                case BEGINNER -> 200;
                case EASY -> 2_000;
                case MEDIUM -> 20_000;
                case HARD -> 200_000;
            };
            return Strategy.of(Planner.<S, M>monteCarlo(seed), Limits.nodes(nodes));
        }

        @Override
        public Verdicts<S, M> usualVerdicts() {
            return Verdicts.fromEstimates(
                    (state, limits) -> Planner.<S, M>monteCarlo(0).analyze(state, limits));
        }
    }
}
