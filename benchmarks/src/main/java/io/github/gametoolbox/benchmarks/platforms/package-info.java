/** The same searches on the JVM and on a web page. */
@NullMarked
package io.github.gametoolbox.benchmarks.platforms;

import org.jspecify.annotations.NullMarked;
