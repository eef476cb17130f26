package io.github.gametoolbox.ai.tabletop;

/**
 * An evaluation that judges all seats in one go. A planner then asks it once for each state, and not once for each seat.
 *
 * <pre>{@code
 * JointEvaluation<Race> lead = race -> {
 *     double first = chanceThatSeat0Wins(race);
 *     return new double[] {first, 1 - first};
 * };
 * Planner<Race, Move> planner = Planner.expectimax(lead);
 * }</pre>
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
@SuppressWarnings("FunctionalInterfaceMethodChanged") // Both methods give the same payoffs.
public interface JointEvaluation<S> extends Evaluation<S> {
    /**
     * Guesses what each seat will get in the end. Equal states must get the same answer.
     *
     * @param state a game that is still on; it may be any seat's turn, or chance's
     * @return a finite number for each seat, on the scale of the payoffs in {@link Turn#over}
     */
    double[] payoffs(S state);

    @Override
    default double payoff(S state, int seat) {
        return payoffs(state)[seat];
    }
}
