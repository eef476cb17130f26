/** What all users of games with dice and seats share. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.turns;

import org.jspecify.annotations.NullMarked;
