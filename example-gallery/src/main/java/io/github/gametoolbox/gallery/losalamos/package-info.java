/** Los Alamos chess: pieces with pictures. */
@NullMarked
package io.github.gametoolbox.gallery.losalamos;

import org.jspecify.annotations.NullMarked;
