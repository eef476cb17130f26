/** Counterfactual regret minimisation, which finds mixed strategies. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.regret;

import org.jspecify.annotations.NullMarked;
