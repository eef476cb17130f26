package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.seats.Decision;
import io.github.gametoolbox.ai.internal.seats.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A position of a {@link TabletopState}, whose turn has been held to its contract. */
final class TabletopPosition<S extends TabletopState<S, M>, M> extends Position<S, M> {
    final int seats;
    final Turn<M> turn;

    /** The sum of the weights of each outcome, if it is chance's turn. */
    final Map<M, Long> odds = new LinkedHashMap<>();

    TabletopPosition(S start) {
        this(start, new Route<>(), null);
    }

    private TabletopPosition(S state, Route<M> route, @Nullable Integer seatsAtTheStart) {
        super(state, route, "turn()");
        seats = ask("seats()", state::seats);
        if (seatsAtTheStart != null && seats != seatsAtTheStart) {
            throw fault("seats() gave " + seats + ", but " + seatsAtTheStart
                    + " at the start. It must stay the same, even when a player is out.");
        }
        turn = ask("turn()", state::turn);
        Decision<M> decision = ask("Turn.ongoing", () -> Rules.<M>decision(turn).spelledOut());
        Optional<String> problem =
                ask("The weight of an outcome", () -> Optional.ofNullable(Rules.problem(decision, seats)));
        if (problem.isPresent()) {
            throw fault(problem.get() + ".");
        }
        if (turn.isChance()) {
            turn.moves().forEach(outcome -> odds.merge(outcome, (long) turn.weight(outcome), Long::sum));
        }
    }

    static <S extends TabletopState<S, M>, M> TabletopPosition<S, M> of(Position<S, M> position) {
        return (TabletopPosition<S, M>) position;
    }

    boolean isTurnOf(int seat) {
        return !isOver() && !isChance() && turn.seat() == seat;
    }

    TabletopPosition<S, M> guess(int seat, int seed) {
        String call = "guess(" + seat + ", new Dice(" + seed + "))";
        return at(ask(call, () -> state.guess(seat, new Dice(seed))), route.through(call));
    }

    @Override
    TabletopPosition<S, M> at(S other, Route<M> reached) {
        return new TabletopPosition<>(other, reached, seats);
    }

    @Override
    S step(S from, M move) {
        return from.play(move);
    }

    @Override
    boolean isOver() {
        return turn.isOver();
    }

    @Override
    boolean isChance() {
        return turn.isChance();
    }

    @Override
    List<M> askMoves() {
        return turn.moves();
    }

    @Override
    List<Fact> status() {
        if (!isOver()) {
            return List.of(new Fact("turn()", isChance() ? odds : "seat " + turn.seat()));
        }
        List<Double> payoffs = new ArrayList<>();
        for (double payoff : turn.payoffs()) {
            payoffs.add(payoff + 0.0); // The sum turns -0.0 into 0.0, which it would not equal.
        }
        return List.of(new Fact("turn()", payoffs));
    }
}
