/** The transposition tables, which remember searched positions. */
@NullMarked
package io.github.gametoolbox.ai.internal.table;

import org.jspecify.annotations.NullMarked;
