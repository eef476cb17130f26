package io.github.gametoolbox.ai.internal.seats;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.List;

/** The search behind a planner. It is called by one thread at a time. */
public interface Appraiser<S, M> {
    /** Appraises every move of a state in which a seat is to move, in any order, however soon the budget is spent. */
    List<Appraisal<M>> appraise(Rules<S, M> rules, S state, Budget budget);
}
