/** Turns a call to the engine into questions for the alpha-beta search, and keeps the proofs of both engines. */
@NullMarked
package io.github.gametoolbox.ai.internal.solve;

import org.jspecify.annotations.NullMarked;
