/** Runs during the build, and makes the site. None of it reaches the browser. */
@NullMarked
package io.github.gametoolbox.web.site;

import org.jspecify.annotations.NullMarked;
