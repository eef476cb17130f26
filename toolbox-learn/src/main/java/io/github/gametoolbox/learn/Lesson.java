package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;

/** A view from self-play, and the value that it turned out to have for its seat. */
record Lesson(View view, float value) {
    /** The same lesson, with the board turned in any of the ways that change nothing. */
    Lesson turned(Board board, Dice dice) {
        int image = dice.nextInt(board.images.size());
        return image == 0
                ? this
                : new Lesson(
                        new View(view.seat(), view.role(), Board.turn(view.numbers(), board.images.get(image))), value);
    }
}
