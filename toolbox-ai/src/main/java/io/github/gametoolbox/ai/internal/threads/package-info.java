/** Runs the alpha-beta search on several threads. */
@NullMarked
package io.github.gametoolbox.ai.internal.threads;

import org.jspecify.annotations.NullMarked;
