/** What the games of the gallery share. It is no API, and may change in any release. */
@NullMarked
package io.github.gametoolbox.gallery.internal;

import org.jspecify.annotations.NullMarked;
