package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.learn.Model;

/** The searches that give a game its levels and verdicts, if it names none. Each kind of state has searches of its own. */
interface Engines<S, M> {
    Strategy<S, M> level(Skill skill, long seed);

    Strategy<S, M> level(Model<S> model, Limits limits, long seed);

    Verdicts<S, M> verdicts();

    Verdicts<S, M> verdicts(Model<S> model);

    final class OfTwoSides<S extends GameState<S, M>, M> implements Engines<S, M> {
        @Override
        public Strategy<S, M> level(Skill skill, long seed) {
            return skill.<S, M>player(seed);
        }

        @Override
        public Strategy<S, M> level(Model<S> model, Limits limits, long seed) {
            return Model.<S, M>player(model, limits, seed);
        }

        @Override
        public Verdicts<S, M> verdicts() {
            return Verdicts.fromScores(new MonteCarlo<S, M>()::analyze);
        }

        @Override
        public Verdicts<S, M> verdicts(Model<S> model) {
            return Verdicts.fromScores(
                    Minimax.builder(Model.<S, M>heuristics(model)).build()::analyze);
        }
    }

    final class OfTabletop<S extends TabletopState<S, M>, M> implements Engines<S, M> {
        @Override
        public Strategy<S, M> level(Skill skill, long seed) {
            return skill.<S, M>strategy(seed);
        }

        @Override
        public Strategy<S, M> level(Model<S> model, Limits limits, long seed) {
            return Model.<S, M>strategy(model, limits, seed);
        }

        @Override
        public Verdicts<S, M> verdicts() {
            return Verdicts.fromEstimates(Planner.<S, M>monteCarlo(0)::analyze);
        }

        @Override
        public Verdicts<S, M> verdicts(Model<S> model) {
            Planner<S, M> inTheOpen = Planner.expectimax(model);
            Planner<S, M> withSecrets = Planner.monteCarlo(0, model);
            return Verdicts.<S, M>fromEstimates((state, limits) ->
                    (Rules.<S, M>tabletop(state).hasSecrets(state) ? withSecrets : inTheOpen).analyze(state, limits));
        }
    }
}
