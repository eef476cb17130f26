/** What the searches for games with dice and seats share. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.seats;

import org.jspecify.annotations.NullMarked;
