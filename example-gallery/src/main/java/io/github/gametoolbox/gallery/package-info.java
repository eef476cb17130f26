/** Small games to read and copy, each in a package of its own. */
@NullMarked
package io.github.gametoolbox.gallery;

import org.jspecify.annotations.NullMarked;
