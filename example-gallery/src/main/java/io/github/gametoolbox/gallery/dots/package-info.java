/** Dots and Boxes: moves on the borders between cells. */
@NullMarked
package io.github.gametoolbox.gallery.dots;

import org.jspecify.annotations.NullMarked;
