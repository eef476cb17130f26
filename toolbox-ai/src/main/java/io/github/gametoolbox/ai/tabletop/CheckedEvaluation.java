package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.seats.Judge;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The user's evaluation as the searches see it. */
final class CheckedEvaluation<S> implements Judge<S> {
    private final Evaluation<? super S> evaluation;
    private final @Nullable JointEvaluation<? super S> joint;

    CheckedEvaluation(Evaluation<? super S> evaluation) {
        this.evaluation = Objects.requireNonNull(evaluation, "evaluation");
        this.joint = evaluation instanceof JointEvaluation<? super S> forAll ? forAll : null;
    }

    @Override
    public void judge(S state, double[] payoffs) {
        double[] all = joint != null ? Contract.given(joint.payoffs(state), "The evaluation gave null", state) : null;
        if (all != null && all.length != payoffs.length) {
            throw Contract.broken(
                    "The evaluation must give one payoff for each seat, which makes " + payoffs.length + ", but gave "
                            + all.length,
                    state);
        }
        for (int seat = 0; seat < payoffs.length; seat++) {
            payoffs[seat] = all != null ? finite(all[seat], state, seat) : judge(state, seat);
        }
    }

    @Override
    public double judge(S state, int seat) {
        return finite(evaluation.payoff(state, seat), state, seat);
    }

    private double finite(double payoff, S state, int seat) {
        if (!Double.isFinite(payoff)) {
            throw Contract.broken(
                    "The evaluation gave seat " + seat + " " + payoff + ", which is not a finite number", state);
        }
        return payoff;
    }
}
