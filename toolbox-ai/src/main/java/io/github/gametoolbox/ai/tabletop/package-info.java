/** Games with dice, hidden cards or any number of seats. */
@NullMarked
package io.github.gametoolbox.ai.tabletop;

import org.jspecify.annotations.NullMarked;
