/**
 * What every search needs: the game as the searches see it, scores as ints, and the budget. Nothing under this
 * package is exported, and any release may change it.
 */
@NullMarked
package io.github.gametoolbox.ai.internal;

import org.jspecify.annotations.NullMarked;
