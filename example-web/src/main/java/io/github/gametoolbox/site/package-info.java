/** Tic-Tac-Toe and Four in a Row as HTML elements, each with a look of its own. */
@NullMarked
package io.github.gametoolbox.site;

import org.jspecify.annotations.NullMarked;
