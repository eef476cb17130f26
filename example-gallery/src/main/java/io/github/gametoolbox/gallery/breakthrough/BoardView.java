package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.TextView;
import io.github.gametoolbox.gallery.breakthrough.Breakthrough.Move;

/** The board in a terminal, with the person's home row at the bottom. */
final class BoardView implements TextView<Breakthrough, Move> {
    @Override
    public String draw(Breakthrough game, Side person, boolean colour) {
        boolean white = person == Side.FIRST;
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < 8; row++) {
            int y = white ? row : 7 - row;
            text.append(8 - y);
            for (int column = 0; column < 8; column++) {
                text.append("  ").append(symbol(game.board().get(white ? column : 7 - column, y), colour));
            }
            text.append('\n');
        }
        return text + (white ? "   a  b  c  d  e  f  g  h\n\nYou are W." : "   h  g  f  e  d  c  b  a\n\nYou are B.");
    }

    private static String symbol(Pawn pawn, boolean colour) {
        return switch (pawn) {
            case NONE -> ".";
            case WHITE -> colour ? "\u001B[1;31mW\u001B[0m" : "W";
            case BLACK -> colour ? "\u001B[1;34mB\u001B[0m" : "B";
        };
    }

    @Override
    public String choices(Breakthrough game) {
        return "a move such as " + game.moves().get(0);
    }

    /** Takes c2-d3, c2xd3, c2 d3 or c2d3. */
    @Override
    public Move parse(Breakthrough game, String text) {
        return TextView.super.parse(game, text.replaceFirst("(?i)^(\\w\\d)[-x ]*(\\w\\d)$", "$1-$2"));
    }
}
