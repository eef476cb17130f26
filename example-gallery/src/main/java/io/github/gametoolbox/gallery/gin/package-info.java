/** Gin Rummy, a card game with a hidden hand and a stock, against a model that has learnt it. */
@NullMarked
package io.github.gametoolbox.gallery.gin;

import org.jspecify.annotations.NullMarked;
