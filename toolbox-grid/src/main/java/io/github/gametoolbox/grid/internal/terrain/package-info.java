/** The searches behind a terrain, on cells that are numbered row by row. This package is not part of the API. */
@NullMarked
package io.github.gametoolbox.grid.internal.terrain;

import org.jspecify.annotations.NullMarked;
