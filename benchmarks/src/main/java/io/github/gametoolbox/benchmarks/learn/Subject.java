package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;

/**
 * A game to learn, and the rival to beat.
 *
 * @param own what the gallery knows of the game. The learnt player keeps all of it but the evaluation.
 */
public record Subject<S extends GameState<S, M>, M>(
        S start, Learner<S> learner, Knowledge<S, M> own, Engine<S, M> rival) {

    /** The rival is Minimax with the hand-written evaluation. */
    public static <S extends GameState<S, M>, M> Subject<S, M> withEvaluation(
            S start, Learner<S> learner, Knowledge<S, M> own) {
        return new Subject<>(start, learner, own, Minimax.builder(own).build());
    }

    /** The rival is Monte Carlo search, as in {@code Skill}. */
    public static <S extends GameState<S, M>, M> Subject<S, M> ofRulesAlone(S start, Learner<S> learner) {
        return new Subject<>(start, learner, new Knowledge<>() {}, new MonteCarlo<>());
    }

    Engine<S, M> engine(Model<S> model) {
        return Minimax.builder(Model.heuristics(model, own)).build();
    }
}
