/** What the planners share, below the public types of games with dice and seats. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.seats;

import org.jspecify.annotations.NullMarked;
