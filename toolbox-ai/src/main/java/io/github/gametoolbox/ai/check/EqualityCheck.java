package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Checks that equal states have equal hash codes and play alike. It finds equal states in three ways: among the latest
 * states, by their hash codes, and by playing three moves in another order. Only the second trusts {@code hashCode}.
 */
final class EqualityCheck<S, M> {
    private static final int LATEST_STATES = 128;
    private static final int REMEMBERED_HASHES = 20_000;

    /** What is kept of a state, with its hash code as the key. */
    private record Seen<M>(Route<M> route, Summary summary) {}

    /** Equal states have equal summaries. The sum is that of the moves' hash codes. */
    private record Summary(int hashOfStatus, int sumOfMoves) {}

    private final Position<S, M> start;
    private final Dice dice;
    private final BiConsumer<Position<S, M>, Position<S, M>> whenEqual;
    private final Deque<Position<S, M>> latest = new ArrayDeque<>();
    private final Map<Integer, Seen<M>> byHash = new HashMap<>();

    private final Allowance comparisons = new Allowance(1_000_000);
    private final Allowance swaps = new Allowance(1_000);
    private final Allowance pliesInStep = new Allowance(20_000);
    private final Allowance pliesToReplay = new Allowance(50_000);

    /** For states with equal hash codes and unequal summaries, which are likelier to show a fault. */
    private final Allowance pliesToReplaySuspects = new Allowance(100_000);

    EqualityCheck(Position<S, M> start, Dice dice, BiConsumer<Position<S, M>, Position<S, M>> whenEqual) {
        this.start = start;
        this.dice = dice;
        this.whenEqual = whenEqual;
        latest.add(start);
        compareByHash(start);
    }

    void check(Position<S, M> position, List<Position<S, M>> successors) {
        if (!position.equalsState(position.state) || position.equalsState(null)) {
            throw position.fault("equals() must be true for the state itself, and false for null.");
        }
        for (Position<S, M> next : successors) {
            pliesInStep.add(1);
            pliesToReplay.add(4);
            pliesToReplaySuspects.add(1);
            if (!compareWithLatest(next)) {
                compareByHash(next);
            }
        }
        if (swaps.take(1)) {
            compareWithMovesSwapped(position);
        }
    }

    /** Gives whether one of them was equal. */
    private boolean compareWithLatest(Position<S, M> position) {
        if (!comparisons.take(latest.size())) {
            return false;
        }
        for (Position<S, M> earlier : latest) {
            if (earlier.equalsState(position.state)) {
                checkEqual(earlier, position);
                return true;
            }
        }
        latest.addFirst(position);
        if (latest.size() > LATEST_STATES) {
            latest.removeLast();
        }
        return false;
    }

    private void compareByHash(Position<S, M> position) {
        int sumOfMoves = position.moves().stream().mapToInt(Object::hashCode).sum();
        Summary summary = new Summary(position.status.hashCode(), sumOfMoves);
        Seen<M> seen = byHash.get(position.hash());
        if (seen != null) {
            Allowance plies = seen.summary.equals(summary) ? pliesToReplay : pliesToReplaySuspects;
            if (!plies.take(1 + seen.route.length())) {
                return;
            }
            Position<S, M> earlier = start.replay(seen.route.moves());
            if (earlier.equalsState(position.state)) {
                checkEqual(earlier, position);
                return;
            }
        }
        if (byHash.size() < REMEMBERED_HASHES) {
            byHash.put(position.hash(), new Seen<>(position.route, summary));
        }
    }

    /** In most games, the moves a, b, c often lead to the same position as c, b, a. */
    private void compareWithMovesSwapped(Position<S, M> position) {
        List<M> line = new ArrayList<>();
        Position<S, M> one = position;
        while (line.size() < 3 && !one.isOver()) {
            M move = one.anyMove(dice);
            line.add(move);
            one = one.play(move);
        }
        Position<S, M> other = position;
        for (int i = line.size() - 1; i >= 0; i--) {
            if (!other.moves().contains(line.get(i))) {
                return;
            }
            other = other.play(line.get(i));
        }
        if (one.equalsState(other.state)) {
            checkEqual(one, other);
        }
    }

    /** What equals() overlooks may show only later, so both states are played on with the same moves. */
    private void checkEqual(Position<S, M> one, Position<S, M> other) {
        if (!other.equalsState(one.state)) {
            throw one.fault("equals() is true one way round, and false the other.", other);
        }
        String difference = one.differenceInPlay(other.recorded(), dice, pliesInStep);
        if (difference != null) {
            throw one.fault(
                    "Two states are equal, but " + difference
                            + ". equals() must compare everything that affects the game.",
                    other);
        }
        requireSameHash(one, other);
    }

    void requireSameHash(Position<S, M> one, Position<S, M> other) {
        if (one.hash() != other.askHash()) {
            throw one.fault("Two equal states have different hash codes. hashCode() must agree with equals().", other);
        }
        whenEqual.accept(one, other);
    }
}
