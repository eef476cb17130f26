/** The command line of Connect Four: the game in a terminal, and the {@code solve} command. */
@NullMarked
package io.github.gametoolbox.connectfour.cli;

import org.jspecify.annotations.NullMarked;
