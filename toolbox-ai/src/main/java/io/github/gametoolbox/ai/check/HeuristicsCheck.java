package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Heuristics;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Finds what heuristics get wrong outright. It does not judge whether their guesses are good. */
final class HeuristicsCheck<S extends GameState<S, M>, M> implements Check<S, M> {
    private final Heuristics<S, M> heuristics;
    private final @Nullable ToLongFunction<S> hash;
    private final Dice dice;

    HeuristicsCheck(Position<S, M> start, Heuristics<S, M> heuristics, long seed) {
        this.heuristics = heuristics;
        this.hash = start.ask("hash()", heuristics::hash).orElse(null);
        this.dice = new Dice(seed);
        int plies = start.ask("playoutPlies()", heuristics::playoutPlies);
        if (plies < 0) {
            throw start.fault("playoutPlies() gave " + plies + ", but must give 0 or more.");
        }
    }

    @Override
    public void visit(Visit<S, M> visit) {
        Position<S, M> position = visit.position();
        Position<S, M> twin = visit.twin().get();
        checkGuesses(position, twin);
        for (M move : visit.moves()) {
            position.askBoth(twin, "priority() of " + move, state -> heuristics.priority(state, move));
        }
        checkPlayout(position, twin);
        if (!position.askBoth(twin, "isThreatened()", heuristics::isThreatened)) {
            checkPass(position, twin);
        }
        position.requireUnchangedBy("A heuristic");
    }

    /** Takes two equal states, which may have been reached by different moves. */
    void requireSameHash(Position<S, M> one, Position<S, M> other) {
        ToLongFunction<S> function = hash;
        if (function == null || one.isOver()) {
            return;
        }
        long first = one.ask("The hash", () -> function.applyAsLong(one.state));
        long second = other.ask("The hash", () -> function.applyAsLong(other.state));
        if (first != second) {
            throw one.fault(
                    "The hash gave " + first + " and " + second + " for equal states. It must not depend on anything"
                            + " that equals() leaves out, such as the order of the moves.",
                    other);
        }
    }

    private void checkGuesses(Position<S, M> position, Position<S, M> twin) {
        position.askLegalMoves("plausibleMoves()", heuristics::plausibleMoves);
        position.askBoth(twin, "plausibleMoves()", state -> new ArrayList<>(heuristics.plausibleMoves(state)));
        if (hash != null) {
            position.askBoth(twin, "The hash", hash::applyAsLong);
        }
    }

    private void checkPlayout(Position<S, M> position, Position<S, M> twin) {
        int seed = dice.nextInt(Integer.MAX_VALUE);
        String call = "playoutMove() with new Dice(" + seed + ")";
        position.requireLegal(
                call, position.askBoth(twin, call, state -> heuristics.playoutMove(state, new Dice(seed))));
        double chance = position.askBoth(twin, "winChance()", heuristics::winChance);
        if (!(chance >= 0 && chance <= 1)) {
            throw position.fault("winChance() gave " + chance + ", but a chance is from 0 to 1.");
        }
    }

    /** The search goes on from a pass, so the rules and the heuristics must work there too. */
    private void checkPass(Position<S, M> position, Position<S, M> twin) {
        Optional<Position<S, M>> given = pass(position);
        Optional<Position<S, M>> again = pass(twin);
        position.requireUnchangedBy("pass()");
        if (given.isPresent() != again.isPresent()
                || (given.isPresent() && given.get().difference(again.get()) != null)) {
            throw position.fault(
                    "pass() gave two answers for the same position. It must depend on the position alone.");
        }
        if (!given.isPresent()) {
            return;
        }
        Position<S, M> passed = given.get();
        if (passed.isOver()) {
            throw passed.fault("pass() gave a finished game (" + passed.outcome
                    + "). Give Optional.empty() where a pass would end it.");
        }
        if (passed.side() == position.side()) {
            throw passed.fault("pass() left " + passed.side() + " to move. It must hand the turn over.");
        }
        passed.askBoth(again.get(), "evaluate()", heuristics::evaluate);
        checkGuesses(passed, again.get());
        passed.play(passed.anyMove(dice)).recorded();
    }

    private Optional<Position<S, M>> pass(Position<S, M> position) {
        return position.ask("pass()", () -> heuristics.pass(position.state))
                .map(state -> position.at(state, position.route.through("pass()")));
    }
}
