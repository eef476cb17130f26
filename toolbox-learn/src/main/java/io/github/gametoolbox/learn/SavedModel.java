package io.github.gametoolbox.learn;

import org.jspecify.annotations.Nullable;

/**
 * All that a model is; see {@link ModelFormat}.
 *
 * @param weights null for a model of version 1, which can play but not learn
 * @param lessons how many were learnt, which tells later training how gently to go on
 */
record SavedModel(Outline outline, Judge judge, @Nullable Weights weights, Identity identity, long lessons) {}
