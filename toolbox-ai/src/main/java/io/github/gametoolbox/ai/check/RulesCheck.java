package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that states are immutable values. {@link Trail} has already checked each answer on its own. */
final class RulesCheck<S extends GameState<S, M>, M> {
    private static final int MOVES_PER_POSITION = 32;

    /** So many states are compared each with each, which finds equal ones whatever their hash codes are. */
    private static final int COMPARED_STATES = 1_000;

    private static final int HASHED_STATES = 20_000;
    private static final int PLIES_IN_STEP = 200;
    private static final int PLIES_IN_STEP_PER_POSITION = 8;

    private final Dice dice;
    private final List<Trail<S, M>> compared = new ArrayList<>();
    private final Map<Integer, Trail<S, M>> byHash = new HashMap<>();
    private long pliesInStepLeft = 100L * PLIES_IN_STEP;

    /** States that never equal each other only cost time, so any worse fault is reported first. */
    private @Nullable AssertionError slow;

    RulesCheck(Trail<S, M> start, Dice dice) {
        this.dice = dice;
        compareWithEarlier(start);
    }

    /** All the moves, or a sample of very many. */
    List<M> someMoves(Trail<S, M> position) {
        return position.moves.size() <= MOVES_PER_POSITION
                ? position.moves
                : Stream.generate(() -> position.moves.get(dice.nextInt(position.moves.size())))
                        .limit(MOVES_PER_POSITION)
                        .toList();
    }

    /** Checks a position that is still on, and gives those after its moves. */
    List<Trail<S, M>> successors(Trail<S, M> position) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The thread was interrupted before the game was checked.");
        }
        checkAlone(position);
        pliesInStepLeft += PLIES_IN_STEP_PER_POSITION;
        List<Trail<S, M>> successors = new ArrayList<>();
        for (M move : someMoves(position)) {
            Trail<S, M> next = position.play(move);
            String change = position.change();
            if (change != null) {
                throw position.fault("play(" + move + ") changed its own state, in " + change
                        + ". Copy what changes, and share no list or array that is written to.");
            }
            checkTwins(next, next.again());
            successors.add(next);
        }
        successors.forEach(this::requireUnchanged);
        successors.forEach(this::compareWithEarlier);
        return successors;
    }

    private void checkAlone(Trail<S, M> position) {
        String change = position.change();
        if (change != null) {
            throw position.fault("Asked twice, a state differs in " + change
                    + ". Its answers must not vary, and moves must compare by equals(), which arrays do not.");
        }
        if (!position.equalsState(position.state) || position.equalsState(null)) {
            throw position.fault("equals() must be true for the state itself, and false for null.");
        }
    }

    void requireUnchanged(Trail<S, M> position) {
        String change = position.change();
        if (change != null) {
            throw position.fault("A later play() changed this state, in " + change
                    + ". States must share no list or array that is written to.");
        }
    }

    private void checkTwins(Trail<S, M> one, Trail<S, M> other) {
        String difference = one.difference(other);
        if (difference != null) {
            throw one.fault("Playing the last move twice gave states that differ in " + difference
                    + ". play() must depend on the state and the move alone, and change neither.");
        }
        if (one.equalsState(other.state)) {
            requireSameHash(one, other);
        } else if (slow == null) {
            slow = one.fault("Playing the last move twice gave states that are not equal. " + whyUnequal(one.state)
                    + " The search stays right but is slow: its table never recognises a position, so it searches each"
                    + " one again for every order of moves that leads there, and it cannot see a repeat.");
        }
    }

    private static String whyUnequal(Object state) {
        for (Field field : state.getClass().getDeclaredFields()) {
            if (field.getType().isArray() && !Modifier.isStatic(field.getModifiers())) {
                return "The field \"" + field.getName() + "\" is an array, and arrays compare by identity. Use a List,"
                        + " or write equals() and hashCode() with Arrays.equals() and Arrays.hashCode().";
            }
        }
        return "The state and each of its fields need equals() and hashCode(), and play() must not use chance.";
    }

    private void compareWithEarlier(Trail<S, M> position) {
        if (compared.size() < COMPARED_STATES) {
            for (Trail<S, M> earlier : compared) {
                if (earlier.equalsState(position.state)) {
                    checkEqual(earlier, position);
                    return;
                }
            }
            compared.add(position);
        }
        Trail<S, M> earlier = byHash.get(position.hash);
        if (earlier != null && earlier.equalsState(position.state)) {
            checkEqual(earlier, position);
        } else if (byHash.size() < HASHED_STATES) {
            byHash.put(position.hash, position);
        }
    }

    /** What equals() overlooks may show only later, so both states are played on with the same moves. */
    private void checkEqual(Trail<S, M> one, Trail<S, M> other) {
        if (!other.equalsState(one.state)) {
            throw one.fault("equals() is true one way round, and false the other.", other);
        }
        Trail<S, M> left = one;
        Trail<S, M> right = other;
        List<M> line = new ArrayList<>();
        String difference = left.difference(right);
        while (difference == null && !left.isOver() && line.size() < PLIES_IN_STEP && pliesInStepLeft > 0) {
            M move = left.moves.get(dice.nextInt(left.moves.size()));
            line.add(move);
            pliesInStepLeft--;
            left = left.play(move);
            right = right.play(move);
            difference = left.difference(right);
        }
        if (difference != null) {
            requireUnchanged(one); // Playing on may have changed them, and then equals() is not to blame.
            requireUnchanged(other);
            throw one.fault(
                    "Two states are equal, but " + (line.isEmpty() ? "" : "after the further moves " + line + " they ")
                            + "differ in " + difference + ". equals() must compare everything that affects the game.",
                    other);
        }
        requireSameHash(one, other);
    }

    private void requireSameHash(Trail<S, M> one, Trail<S, M> other) {
        if (one.hash != other.hash) {
            throw one.fault("Two equal states have different hash codes. hashCode() must agree with equals().", other);
        }
    }

    void finish() {
        if (slow != null) {
            throw slow;
        }
    }
}
