/** Learns to judge a game's positions by playing against itself. */
@NullMarked
package io.github.gametoolbox.learn;

import org.jspecify.annotations.NullMarked;
