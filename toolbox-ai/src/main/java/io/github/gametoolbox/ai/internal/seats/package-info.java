/** The rules of a game with dice and seats, held to their contract, and what the planners share. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.seats;

import org.jspecify.annotations.NullMarked;
