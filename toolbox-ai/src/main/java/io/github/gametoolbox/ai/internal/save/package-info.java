/** Saved games: their text and their files. Nothing here knows the rules of a game. */
@NullMarked
package io.github.gametoolbox.ai.internal.save;

import org.jspecify.annotations.NullMarked;
