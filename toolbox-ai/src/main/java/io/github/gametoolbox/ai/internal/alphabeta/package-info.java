/** The one alpha-beta search. It answers a single question at a time; {@code solve} decides which to ask. */
@NullMarked
package io.github.gametoolbox.ai.internal.alphabeta;

import org.jspecify.annotations.NullMarked;
