/** The states of a game and the moves between them, for the searches that list them all. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.graph;

import org.jspecify.annotations.NullMarked;
