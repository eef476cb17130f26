/** Tic-Tac-Toe. Read {@link io.github.gametoolbox.tictactoe.TicTacToe} first: it is the whole game. */
@NullMarked
package io.github.gametoolbox.tictactoe;

import org.jspecify.annotations.NullMarked;
