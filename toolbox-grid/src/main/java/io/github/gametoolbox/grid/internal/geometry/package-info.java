/** Squares, hexes and lines, in plain numbers. This package is not part of the API. */
@NullMarked
package io.github.gametoolbox.grid.internal.geometry;

import org.jspecify.annotations.NullMarked;
