package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Checks that states are immutable values. {@link Position} has already checked each answer on its own. */
final class RulesCheck<S, M> implements Check<S, M> {
    private final EqualityCheck<S, M> equality;

    /** States that never equal each other only cost time, so this is kept until no worse fault has shown. */
    private @Nullable AssertionError slow;

    /** {@code whenEqual} is shown each pair of equal states that turns up. */
    RulesCheck(Position<S, M> start, long seed, BiConsumer<Position<S, M>, Position<S, M>> whenEqual) {
        equality = new EqualityCheck<>(start, new Dice(seed), whenEqual);
    }

    @Override
    public void visit(Visit<S, M> visit) {
        Position<S, M> position = visit.position();
        position.requireUnchanged();
        List<Position<S, M>> successors = new ArrayList<>();
        for (M move : visit.moves()) {
            successors.add(position.play(move).recorded());
            if (position.askHash() != position.hash()) { // A cheap sign of a change, in time to name the move.
                requireUnchangedBy("play(" + move + ")", position);
            }
        }
        if (!successors.isEmpty()) {
            requireUnchangedBy("play()", position);
            for (int i = 0; i < successors.size(); i++) {
                checkTwins(successors.get(i), position.play(visit.moves().get(i)));
            }
            successors.get(0).requireUnchanged();
        }
        equality.check(position, successors);
    }

    private void requireUnchangedBy(String call, Position<S, M> position) {
        String change = position.change();
        if (change != null) {
            throw position.fault(call + " changed its own state, in " + change
                    + ". Copy what changes, and share no list or array that is written to.");
        }
    }

    private void checkTwins(Position<S, M> one, Position<S, M> other) {
        String difference = one.difference(other);
        if (difference != null) {
            throw one.fault("Playing the last move twice gave states that differ in " + difference
                    + ". play() must depend on the state and the move alone, and change neither.");
        }
        if (one.equalsState(other.state)) {
            equality.requireSameHash(one, other);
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

    @Override
    public void finish() {
        if (slow != null) {
            throw slow;
        }
    }
}
