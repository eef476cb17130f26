package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.graph.StateGraph;
import io.github.gametoolbox.ai.internal.regret.BestReply;
import io.github.gametoolbox.ai.internal.regret.FlatGame;
import io.github.gametoolbox.ai.internal.regret.Regrets;
import io.github.gametoolbox.ai.internal.seats.Turns;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * How often to play each move, so that nobody can take advantage of it. It is for games of bluff, such as poker, and for moves
 * made at once, as in rock-paper-scissors. It is immutable, and threads may share it.
 *
 * <pre>{@code
 * Equilibrium<Poker, Action> mix = Equilibrium.of(start, Limits.nodes(2_000_000), 1);
 * double bluffs = mix.chance(withTheWorstCard, Action.BET);
 * Strategy<Poker, Action> computer = Strategy.of(mix, 42);
 * }</pre>
 *
 * <p>States that a seat cannot tell apart get the same chances. They are those for which {@link TabletopState#guess} gives equal
 * states from equal dice. A guess changes only what is hidden so far: it deals no card that chance has yet to deal. A guess
 * that depends on a secret breaks the contract, and is refused.
 *
 * <p>The method is counterfactual regret minimisation. It comes ever closer to an equilibrium if there are two seats whose
 * payoffs always have the same sum, such as 0 or 1, and no seat forgets. So keep every bid in the state, and not only the last.
 * In other games it often plays well, but nothing is promised. {@link #bestReplyGain} says how close it has come.
 * It also learns the positions that good players avoid, so it keeps what a blunder has given it.
 *
 * <p>It lists the whole game, so no position may repeat. There may be at most 2,000,000 states and 10,000,000 moves.
 * They must fit in the heap, at about 150 bytes each besides the state itself.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Equilibrium<S extends TabletopState<S, M>, M> {
    private static final int MAX_STATES = 2_000_000;
    private static final int MAX_MOVES = 10_000_000;
    private static final int DRAWS = 1_000_000;
    private static final int LEAST_DRAWS_PER_DEAL = 100;
    private static final int GUESSES_AT_THE_START = 16;
    private static final int GUESSES_AT_A_RARE_DEAL = 256;

    /** The chances for a view that no drawn deal leads to. */
    private record Rare<S, M>(S view, ToDoubleFunction<M> chances) {}

    private final Rules<S, M> rules;
    private final int seats;
    private final FlatGame<S, M> game;
    private final double[] chances;

    /** The starts are only a sample, so a game may begin with another. */
    private final boolean isDealt;

    /** The last one that was asked for, since a player asks for each of its moves in turn. It changes no answer. */
    private volatile @Nullable Rare<S, M> lastRare;

    private Equilibrium(
            Map<S, Integer> deals, boolean isDealt, Function<S, @Nullable ToDoubleFunction<M>> settled, Budget budget) {
        this.isDealt = isDealt;
        List<S> starts = new ArrayList<>(deals.keySet());
        double draws = deals.values().stream().mapToDouble(count -> count).sum();
        rules = Rules.tabletop(starts.get(0));
        seats = rules.seats();
        try {
            StateGraph<S> graph = new StateGraph<>(
                    state -> StateGraph.Fork.of(rules, state, rules.turn(state)), starts, MAX_STATES, MAX_MOVES);
            if (!graph.extend(budget, Budget.ANY)) {
                throw tooLarge();
            }
            game = new FlatGame<>(
                    rules,
                    graph,
                    deals.values().stream().mapToDouble(count -> count / draws).toArray(),
                    settled,
                    budget);
            chances = Regrets.minimise(game, budget);
        } catch (Heap.Full full) {
            throw tooLarge();
        } catch (Budget.Spent spent) {
            throw stoppedEarly();
        }
    }

    /**
     * Works out the chances, until a limit is reached or the thread is interrupted. It first lists every move of the whole game,
     * which costs a {@linkplain Limits#nodes node} for each. Then it improves the chances in passes over that list. A pass costs as
     * many nodes again for each seat. About 100 passes give good play, and with no limit there are 2,000.
     *
     * @param start the game before any secret. The deal is made by moves of chance; otherwise use {@link #dealt}.
     * @param limits when to stop; a depth has no meaning here
     * @param seed any number. It serves only to check the start for secrets, and does not change the chances.
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the chances
     * @throws IllegalArgumentException if the limits have a depth, the start has secrets, or a position can come back
     * @throws IllegalStateException if the game is too large, breaks its contract, or cannot even be listed within the limits
     * @throws CancellationException if the thread is interrupted before the game is listed; its flag stays set
     */
    public static <S extends TabletopState<S, M>, M> Equilibrium<S, M> of(S start, Limits limits, long seed) {
        Budget budget = budgetOf(limits);
        Rules<S, M> rules = Rules.tabletop(start);
        int seats = rules.seats();
        for (int guess = 0; guess < GUESSES_AT_THE_START * seats; guess++) {
            if (!rules.guess(start, guess % seats, new Dice(seed + guess)).equals(start)) {
                throw new IllegalArgumentException("The start hides something from seat " + guess % seats + ", and an"
                        + " equilibrium for this one deal would know it. Deal by moves of chance, or use"
                        + " Equilibrium.dealt. The state: " + Contract.show(start));
            }
        }
        return new Equilibrium<S, M>(Map.of(start, 1), false, view -> null, budget);
    }

    /**
     * As {@link #of}, for a game whose first state is itself random. It deals 1,000,000 times, or for half of the time limit, to
     * learn how likely each deal is. So the payoffs can be off by about a thousandth of their spread. A deal that is too rare to
     * come up is solved when {@link #chance} is asked about it, from the seat's guesses and with no limits.
     *
     * @param deal makes a first state from the dice alone. There may be up to 10,000 different ones.
     * @param limits when to stop; a depth has no meaning here
     * @param seed starts the dice
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the chances
     * @throws IllegalArgumentException if the limits have a depth, or a position can come back
     * @throws IllegalStateException as {@link #of} does, or if there are too many deals
     * @throws CancellationException as {@link #of} does
     */
    public static <S extends TabletopState<S, M>, M> Equilibrium<S, M> dealt(
            Function<Dice, S> deal, Limits limits, long seed) {
        Budget budget = budgetOf(limits);
        Budget dealing = budget.half(Budget.ANY);
        Dice dice = new Dice(seed);
        Map<S, Integer> deals = new LinkedHashMap<>();
        Heap heap = new Heap();
        int draws = 0;
        try {
            for (; draws < DRAWS; draws++) {
                dealing.check();
                heap.requireRoomBeyond(deals.size());
                deals.merge(Objects.requireNonNull(deal.apply(dice), "The deal gave null"), 1, Integer::sum);
                if (deals.size() > DRAWS / LEAST_DRAWS_PER_DEAL) {
                    throw new IllegalStateException(
                            "The game has more than " + DRAWS / LEAST_DRAWS_PER_DEAL + " different"
                                    + " deals, which is the limit. Sort each hand, and leave undealt cards out of the state.");
                }
            }
        } catch (Budget.Spent spent) {
            if (draws < LEAST_DRAWS_PER_DEAL * (deals.size() + 1)) {
                throw stoppedEarly();
            }
        }
        return new Equilibrium<S, M>(deals, true, view -> null, budget);
    }

    private static Budget budgetOf(Limits limits) {
        Budget budget = ((Budget.Source) Objects.requireNonNull(limits, "limits")).budget();
        if (budget.depth() != Budget.ANY_DEPTH) {
            throw new IllegalArgumentException(
                    "Equilibrium looks at the whole game, so limit its time or its nodes, not its depth.");
        }
        return budget;
    }

    private static IllegalStateException tooLarge() {
        return new IllegalStateException(
                "The game is too large for Equilibrium: more can be reached than fits in the heap or"
                        + " in the limit of " + MAX_STATES + " states and " + MAX_MOVES
                        + " moves. Keep less in a state, or use"
                        + " Planner.monteCarlo.");
    }

    private static IllegalStateException stoppedEarly() {
        return Thread.currentThread().isInterrupted()
                ? new CancellationException("The thread was interrupted before the game was listed.")
                : new IllegalStateException(
                        "The game is too large to list within the limits, and Equilibrium needs all of"
                                + " it. Give it more, or use Planner.monteCarlo.");
    }

    /**
     * How often the seat to move plays a move.
     *
     * @param state a state of this game in which a seat is to move
     * @param move one of its legal moves
     * @return from 0 to 1; the chances of a state's moves add up to 1
     * @throws IllegalArgumentException if no seat is to move, the move is not legal, or the start given to {@link #of} does not
     *     lead to such a state
     * @throws IllegalStateException as {@link #dealt} does, if a rare deal has to be solved
     */
    public double chance(S state, M move) {
        Turn<M> turn = Turns.choice(rules, Objects.requireNonNull(state, "state"));
        if (!turn.moves().contains(Objects.requireNonNull(move, "move"))) {
            throw new IllegalArgumentException(move + " is not a legal move in: " + Contract.show(state));
        }
        S view = rules.view(state, turn.seat());
        ToDoubleFunction<M> known = chancesIn(view);
        if (known == null && !isDealt) {
            throw new IllegalArgumentException("The start of this equilibrium does not lead to what seat " + turn.seat()
                    + " sees in: " + Contract.show(state));
        }
        return (known != null ? known : rare(view, turn.seat())).applyAsDouble(move);
    }

    private @Nullable ToDoubleFunction<M> chancesIn(S name) {
        FlatGame.View<M> view = game.viewsByName().get(name);
        return view == null ? null : move -> chances[view.first() + view.moves().indexOf(move)];
    }

    /** Solves the rest of the game from the seat's guesses. So rare a deal changes nobody's chances in the views that are known. */
    private ToDoubleFunction<M> rare(S view, int seat) {
        Rare<S, M> rare = lastRare;
        if (rare == null || !rare.view.equals(view)) {
            Map<S, Integer> guesses = new LinkedHashMap<>(Map.of(view, 1));
            Dice dice = new Dice(0);
            for (int guess = 1; guess < GUESSES_AT_A_RARE_DEAL; guess++) {
                guesses.merge(rules.guess(view, seat, dice), 1, Integer::sum);
            }
            ToDoubleFunction<M> found =
                    new Equilibrium<S, M>(guesses, false, this::chancesIn, budgetOf(Limits.none())).chancesIn(view);
            rare = new Rare<>(
                    view, Contract.given(found, "guess() changed its own guess, though the dice were the same", view));
            lastRare = rare;
        }
        return rare.chances;
    }

    /**
     * What a seat gets on average from the start, if all play these chances.
     *
     * @param seat the seat, counted from 0
     * @return its payoff
     * @throws IllegalArgumentException if there is no such seat
     */
    public double payoff(int seat) {
        if (seat < 0 || seat >= seats) {
            throw new IllegalArgumentException(
                    "There is no seat " + seat + ". The seats go from 0 to " + (seats - 1) + ".");
        }
        return game.payoff(seat, chances);
    }

    /**
     * How much more than its {@link #payoff} a seat could get, if it knew the others' chances and played its best against them.
     * In a true equilibrium that is 0 for every seat. In a large game this takes some seconds.
     *
     * @param seat the seat, counted from 0
     * @return 0 or more; empty if the game is too large for this. That is so if all its lines of play together have more than
     *     20,000,000 moves, or if the seat moves more than 500 times in one of them.
     * @throws IllegalArgumentException if there is no such seat
     */
    public OptionalDouble bestReplyGain(int seat) {
        double payoff = payoff(seat);
        OptionalDouble best = BestReply.payoff(game, chances, seat);
        return best.isPresent() ? OptionalDouble.of(Math.max(0, best.getAsDouble() - payoff)) : best;
    }
}
