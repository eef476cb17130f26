package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Words;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A state with the route that led to it. Every call into the user's code goes through here, so that a null or an
 * exception is reported with the moves and the state. A position keeps the state's first answers, to notice a change.
 */
final class Position<S, M> {
    private static final int LONGEST_TEXT = 2_000;
    private static final int LONGEST_PLAY_IN_STEP = 200;

    /** Up to this many moves are compared pair by pair, which does not rely on their hash codes. */
    private static final int FEW_MOVES = 64;

    /** The answers that are asked for only when needed. {@code moves} is a copy of {@code movesAsGiven}. */
    private record Answers<M>(List<M> moves, List<M> movesAsGiven, int hash) {}

    /** Something that the state has said, and the method that said it. */
    record Fact(String call, Object value) {}

    final S state;
    final Route<M> route;
    final Rules<S, M> rules;
    final Turn<M> turn;

    /** How a game of two sides has ended. */
    final Outcome outcome;

    /** The user's method that gives the moves. */
    private final String movesCall;

    /** The sum of the weights of each outcome, if it is chance's turn. */
    final Map<M, Long> odds = new LinkedHashMap<>();

    /** What the state said at first, apart from its moves. */
    final List<Fact> status;

    private @Nullable Answers<M> answers;

    /** The first position of a game. */
    Position(S start, Function<S, Rules<S, M>> game) {
        this(Objects.requireNonNull(start, "start"), new Route<>(), game);
    }

    private Position(S state, Route<M> route, Function<S, Rules<S, M>> game) {
        this.state = state;
        this.route = route;
        rules = ask("seats()", () -> game.apply(state));
        movesCall = state instanceof GameState<?, ?> ? "moves()" : "turn()";
        turn = ask(this::callThatFails, () -> rules.turn(state));
        outcome = turn.isOver() && state instanceof GameState<?, ?> sides ? sides.outcome() : Outcome.ONGOING;
        if (turn.isChance()) {
            turn.moves().forEach(outcome -> odds.merge(outcome, (long) turn.weight(outcome), Long::sum));
        }
        status = askStatus();
    }

    /** The turn of a game of two sides comes from two of its methods. */
    private String callThatFails() {
        try {
            rules.payoffs(state);
            return "turn()";
        } catch (RuntimeException | AssertionError again) {
            return state instanceof GameState<?, ?> ? "outcome()" : "turn()";
        }
    }

    /** A position of the same game. */
    Position<S, M> at(S other, Route<M> reached) {
        return new Position<>(other, reached, same -> rules);
    }

    Position<S, M> guess(int seat, int seed) {
        String call = "guess(" + seat + ", new Dice(" + seed + "))";
        return at(ask(call, () -> rules.guess(state, seat, new Dice(seed))), route.through(call));
    }

    boolean isOver() {
        return turn.isOver();
    }

    boolean isChance() {
        return turn.isChance();
    }

    boolean isTurnOf(int seat) {
        return !isOver() && !isChance() && turn.seat() == seat;
    }

    /** Who moves in a game of two sides. A finished game is not asked, and gives FIRST. */
    Side side() {
        return isTurnOf(1) ? Side.SECOND : Side.FIRST;
    }

    /** What the state has said, apart from its moves, in the words of its kind. */
    private List<Fact> askStatus() {
        if (state instanceof GameState<?, ?>) {
            return List.of(new Fact("outcome()", outcome), new Fact("turn()", side()));
        }
        if (!isOver()) {
            return List.of(new Fact("turn()", isChance() ? odds : "seat " + turn.seat()));
        }
        List<Double> payoffs = new ArrayList<>();
        for (double payoff : turn.payoffs()) {
            payoffs.add(payoff + 0.0); // The sum turns -0.0 into 0.0, which it would not equal.
        }
        return List.of(new Fact("turn()", payoffs));
    }

    /** The legal moves; none if the game is over. */
    List<M> moves() {
        return answers().moves;
    }

    int hash() {
        return answers().hash;
    }

    /** Asks for all the answers now, so that {@link #change} notices whatever happens from here on. */
    Position<S, M> recorded() {
        answers();
        return this;
    }

    private Answers<M> answers() {
        if (answers == null) {
            List<M> given = askMoves();
            List<M> moves = new ArrayList<>(given);
            if (!isChance()) { // Chance may list an outcome twice, as a deck may hold a card twice.
                requireDistinct(movesCall, moves);
            }
            answers = new Answers<>(moves, given, askHash());
        }
        return answers;
    }

    private List<M> askMoves() {
        return ask(movesCall, turn::moves);
    }

    /** Asks the state anew, and keeps nothing. */
    int askHash() {
        return ask("hashCode()", state::hashCode);
    }

    Position<S, M> play(M move) {
        return at(ask(() -> "play(" + move + ")", () -> rules.play(state, move)), route.then(move));
    }

    M anyMove(Dice dice) {
        return moves().get(dice.nextInt(moves().size()));
    }

    /** Plays moves that were played from here before, and asks nothing of the states on the way. */
    Position<S, M> replay(List<M> moves) {
        S current = state;
        Route<M> reached = route;
        for (M move : moves) {
            try {
                current = rules.play(current, move);
            } catch (RuntimeException | AssertionError thrown) {
                throw new AssertionError(
                        "play(" + move + ") failed where it had worked before, with " + thrown
                                + ". play() must depend on the state and the move alone, and change neither."
                                + describe(reached, current),
                        thrown);
            }
            reached = reached.then(move);
        }
        return at(current, reached);
    }

    /** Calls the user's code, where a null or an exception is a fault. */
    <T> T ask(String call, Supplier<@Nullable T> code) {
        return ask(() -> call, code);
    }

    <T> T ask(Supplier<String> call, Supplier<@Nullable T> code) {
        T answer;
        try {
            answer = code.get();
        } catch (Contract.Broken broken) {
            throw new AssertionError(broken.problem + "." + this, broken);
        } catch (RuntimeException | AssertionError thrown) {
            throw new AssertionError(call.get() + " threw " + thrown + this, thrown);
        }
        if (answer == null) {
            throw fault(call.get() + " gave null.");
        }
        return answer;
    }

    private void requireDistinct(String call, List<M> given) {
        Set<M> seen = new HashSet<>(2 * given.size());
        for (int i = 0; i < given.size(); i++) {
            M move = given.get(i);
            if (move == null) {
                throw fault(call + " gave a null move. Even a pass needs a value.");
            }
            if (given.size() <= FEW_MOVES ? given.indexOf(move) < i : !seen.add(move)) {
                throw fault(call + " gave the move " + move + " twice.");
            }
        }
    }

    void requireLegal(String call, M move) {
        if (!moves().contains(move)) {
            throw fault(call + " gave " + move + ", which is missing from moves(), " + moves() + ".");
        }
    }

    /** Asks for a list that must hold only legal moves, and none of them twice. */
    List<M> askLegalMoves(String call, Function<S, List<M>> code) {
        List<M> given = new ArrayList<>(ask(call, () -> code.apply(state)));
        requireDistinct(call, given);
        if (!given.equals(moves())) {
            given.forEach(move -> requireLegal(call, move));
        }
        return given;
    }

    /** Asks here and in the same position made once more, and gives the answer if the two agree. */
    <T> T askBoth(Position<S, M> twin, String call, Function<S, T> code) {
        T first = ask(call, () -> code.apply(state));
        T second = twin.ask(call, () -> code.apply(twin.state));
        if (!first.equals(second)) {
            throw fault(call + " gave " + first + " and then " + second
                    + " for the same position. It must depend on the position alone.");
        }
        return first;
    }

    boolean equalsState(@Nullable Object other) {
        return ask("equals()", () -> state.equals(other));
    }

    /** The first of the rules' answers that differs in the other position, or null if none does. */
    @Nullable
    String difference(Position<S, M> other) {
        List<Fact> ours = status;
        List<Fact> others = other.status;
        for (int i = 0; i < ours.size(); i++) {
            if (!ours.get(i).equals(others.get(i))) {
                return ours.get(i).call + " (" + ours.get(i).value + ", then " + others.get(i).value + ")";
            }
        }
        List<M> theirs = other.answers == null ? other.askMoves() : other.moves();
        boolean same = moves().equals(theirs) || (moves().size() == theirs.size() && theirs.containsAll(moves()));
        return same ? null : movesCall + " (" + moves() + ", then " + theirs + ")";
    }

    /** Plays the same random moves in both positions. Gives words that start with "differ" or "after", or null. */
    @Nullable
    String differenceInPlay(Position<S, M> other, Dice dice, Allowance plies) {
        Position<S, M> left = this;
        Position<S, M> right = other;
        List<M> line = new ArrayList<>();
        String difference = left.difference(right);
        while (difference == null
                && !left.isOver()
                && line.size() < LONGEST_PLAY_IN_STEP
                && plies.take(Allowance.priceOfAStep(left.moves().size()))) {
            M move = left.anyMove(dice);
            line.add(move);
            left = left.play(move);
            right = right.play(move);
            difference = left.difference(right);
        }
        if (difference == null) {
            return null;
        }
        // A state whose answers vary, or that playing on has changed, is a fault of another kind.
        List.of(this, other, left, right).forEach(Position::requireUnchanged);
        return (line.isEmpty() ? "" : "after the further moves " + line + " they ") + "differ in " + difference;
    }

    /** What the state answers differently now than it did at first, or null if nothing. */
    @Nullable
    String change() {
        Answers<M> first = answers();
        if (!first.moves.equals(first.movesAsGiven)) {
            return "the list that " + movesCall + " gave (" + first.moves + ", then " + first.movesAsGiven + ")";
        }
        String difference = difference(at(state, route));
        return difference == null && first.hash != askHash() ? "hashCode()" : difference;
    }

    void requireUnchanged() {
        String change = change();
        if (change == null) {
            return;
        }
        String unsteady = at(state, route).change();
        if (unsteady != null) {
            throw fault("Asked twice, a state differs in " + unsteady
                    + ". Its answers must not vary, and moves must compare by equals(), which arrays do not.");
        }
        throw fault("A later play() changed this state, in " + change
                + ". States must share no list or array that is written to.");
    }

    /** Blames some code that has just had the state. */
    void requireUnchangedBy(String culprit) {
        String change = change();
        if (change != null) {
            throw fault(culprit + " changed the state that it was asked about, in " + change + ".");
        }
    }

    AssertionError fault(String problem) {
        return new AssertionError(problem + this);
    }

    AssertionError fault(String problem, Position<S, M> other) {
        return new AssertionError(problem + this + "\nThe other position:" + other);
    }

    /** The lines that follow a problem in a report. */
    @Override
    public String toString() {
        return describe(route, state);
    }

    private static String describe(Route<?> route, Object state) {
        String text;
        try {
            text = Words.stripTrailing("" + state);
        } catch (RuntimeException thrown) {
            text = "(toString() threw " + thrown + ")";
        }
        return "\nMoves from the start: " + route + "\nState:" + (text.contains("\n") ? "\n" : " ")
                + (text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...");
    }
}
