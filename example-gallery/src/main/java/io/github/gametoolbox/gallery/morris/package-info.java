/** Nine Men's Morris: points joined by lines, and men in hand. */
@NullMarked
package io.github.gametoolbox.gallery.morris;

import org.jspecify.annotations.NullMarked;
