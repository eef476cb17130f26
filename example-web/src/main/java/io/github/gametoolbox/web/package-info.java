/** The Java that runs in the browser's Workers. TeaVM compiles {@link Exports}, and all that it reaches, to Wasm GC. */
@NullMarked
package io.github.gametoolbox.web;

import org.jspecify.annotations.NullMarked;
