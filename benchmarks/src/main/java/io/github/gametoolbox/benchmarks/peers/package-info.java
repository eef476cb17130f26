/**
 * Connect Four on 7x6 for each Java library, all on one bitboard with one move order and one key. None is told anything
 * else about the game.
 */
@NullMarked
package io.github.gametoolbox.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
