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
            payoffs[seat] = all != null ? all[seat] : evaluation.payoff(state, seat);
            if (!Double.isFinite(payoffs[seat])) {
                throw Contract.broken(
                        "The evaluation gave seat " + seat + " " + payoffs[seat] + ", which is not a finite number",
                        state);
            }
        }
    }
}
