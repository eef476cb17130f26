/** Symbols and pictures, as plain strings. This package is not part of the API. */
@NullMarked
package io.github.gametoolbox.grid.internal.text;

import org.jspecify.annotations.NullMarked;
