/**
 * Puts a game on a web page, with no JavaScript to write. A {@link io.github.gametoolbox.web.WebGame} says how a position
 * looks and which clicks make a move. {@link io.github.gametoolbox.web.Site} turns it into one script and a page.
 */
@NullMarked
package io.github.gametoolbox.web;

import org.jspecify.annotations.NullMarked;
