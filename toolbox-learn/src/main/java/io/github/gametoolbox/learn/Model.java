package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Equilibrium;
import io.github.gametoolbox.ai.tabletop.Evaluation;
import io.github.gametoolbox.ai.tabletop.JointEvaluation;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.util.Objects;

/**
 * What a {@link Learner} has learnt: it guesses how a position will end. It never changes, so any number of threads may use it.
 *
 * <pre>{@code
 * Model.player(model, limits, seed);     // for a GameState
 * Model.strategy(model, limits, seed);   // for a TabletopState
 * }</pre>
 *
 * <p>A model only guesses, so a score that an engine calls proven is still true. Whatever asks it about a position throws
 * {@link IllegalStateException}, with that position, if the {@link Features} break their contract.
 *
 * @param <S> the type of a state
 */
public final class Model<S> implements JointEvaluation<S> {
    private final byte[] saved;
    private final Guesser<S> guesser;
    private final Identity identity;
    private final boolean isBlank;

    /** Even a new model is read from its bytes, so that it plays exactly as it will after saving. */
    Model(byte[] saved, Features<S> features) {
        SavedModel parts = ModelFormat.read(saved);
        this.saved = saved.clone();
        guesser = new Guesser<>(features, parts.outline(), parts.judge());
        identity = parts.identity();
        isBlank = parts.lessons() == 0;
    }

    /**
     * Reads a saved model, and checks that it is of this game. A model holds what the features showed in the first moves, and
     * in some whole games of its training, up to 2,000 plies. Those games must still be possible, with the same numbers, as many
     * moves to choose from, and the same results. The order of the moves may change. A change to a rule that none of those games
     * met goes unnoticed. A model of release 0.3.0 holds only the first moves.
     *
     * @param saved what {@link #save} gave, in this release or an earlier one
     * @param features those that it was trained with
     * @param start the state that it was trained from
     * @param <S> the type of a state
     * @return a model that gives the same answers as the one that was saved
     * @throws IllegalArgumentException if the bytes are no saved model, are damaged or are more than 32 MB, or if the model was
     *     trained with other features, other rules or another start. The model of a game that is dealt needs {@link Learner#load}.
     */
    public static <S> Model<S> load(byte[] saved, Features<S> features, S start) {
        return load(saved, Plan.of(Rules.ofEitherKind(start), false, features));
    }

    static <S> Model<S> load(byte[] saved, Plan<S> plan) {
        Model<S> model = new Model<>(saved, plan.features);
        Outline outline = model.guesser.outline();
        int seats = plan.rules.seats();
        int numbers = plan.numbers();
        if (seats != outline.seats() || numbers != outline.numbers()) {
            throw Identity.refusal("it had " + outline.seats() + " seats and " + outline.numbers()
                    + " numbers, and now there are " + seats + " and " + numbers);
        }
        if (outline.has(Trait.DEALT) && !plan.isDealt) {
            throw new IllegalArgumentException(
                    "The model is of a game that is dealt, and one deal cannot show whether it fits."
                            + " Load it with Learner.dealt(deal, features).load(bytes).");
        }
        if (!model.isBlank) {
            model.identity.check(plan);
        }
        return model;
    }

    /** {@return the model as bytes, which every later release can load} They do not include the features. */
    public byte[] save() {
        return saved.clone();
    }

    /**
     * Guesses what each seat will get in the end.
     *
     * @param state a position
     * @return for a {@code TabletopState}, the payoffs in the game's own unit. For a {@link GameState}, from -1 for a sure loss
     *     to 1 for a sure win.
     */
    @Override
    public double[] payoffs(S state) {
        return guesser.payoffs(state);
    }

    /** As {@link #payoffs}, for one seat. In a {@code TabletopState} it rests only on what the features show that seat,
     * unless the model is of release 0.3.0. */
    @Override
    public double payoff(S state, int seat) {
        return guesser.payoff(state, seat);
    }

    /**
     * The strongest way to play a game of two sides with a model. The library chooses the engine: {@link MonteCarlo}
     * for a short search, and {@link Minimax} for a long one or one that has only a depth limit.
     *
     * @param model judges the positions
     * @param limits the limits for each move; {@link Limits#nodes} counts the calls of {@code play}
     * @param seed chooses among moves that seem equally good
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a player with an engine of its own
     */
    public static <S extends GameState<S, M>, M> Player<S, M> player(Model<S> model, Limits limits, long seed) {
        Heuristics<S, M> learnt = heuristics(model);
        return limits.isReached(Tuning.MOST_NODES_IN_A_TREE, Tuning.LONGEST_GROWTH_OF_A_TREE)
                ? Player.of(
                        MonteCarlo.<S, M>builder().evaluation(learnt).seed(seed).build(), limits)
                : Player.of(Minimax.builder(learnt).seed(seed).build(), limits);
    }

    /**
     * The strongest way to play a game with dice, secrets or any number of seats with a model. The library chooses the planner:
     * {@linkplain Planner#monteCarlo(long, Evaluation) Monte Carlo} if there are secrets, and otherwise expectimax. It plays its best
     * move, and does not bluff; an {@link Equilibrium} does.
     *
     * @param model judges the positions
     * @param limits the limits for each move; {@link Limits#nodes} counts the calls of {@code play}
     * @param seed chooses among moves that seem equally good
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a strategy with a planner of its own, which fails as {@link Planner#analyze} does
     */
    public static <S extends TabletopState<S, M>, M> Strategy<S, M> strategy(Model<S> model, Limits limits, long seed) {
        return new LearntStrategy<>(model, model.guesser.outline(), Objects.requireNonNull(limits, "limits"), seed);
    }

    /**
     * Lets {@code Minimax} or {@code MonteCarlo} play with a model. Monte Carlo then asks it in place of playing games out.
     * To keep hooks of your own, give those to the builder, and these heuristics to its {@link Minimax.Builder#evaluation evaluation}.
     *
     * @param model judges the positions
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return heuristics whose evaluation is the expected lead in points. In a game without points, 100 stands for a chance of
     *     about 72% to win, and 400 for 95%.
     */
    public static <S extends GameState<S, M>, M> Heuristics<S, M> heuristics(Model<S> model) {
        return new LearntHeuristics<>(model.guesser);
    }
}
