package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.gallery.losalamos.LosAlamos;
import io.github.gametoolbox.grid.GridCell;

/** Plain evaluations for games of the gallery. */
public final class Material {

    public static final Knowledge<LosAlamos, LosAlamos.Move> LOS_ALAMOS = new Lead<>(Material::lead);

    private Material() {}

    private static int lead(LosAlamos game) {
        int lead = 0;
        for (GridCell<Character> cell : game.board()) {
            int worth = switch (Character.toUpperCase(cell.value())) {
                case 'P' -> 1;
                case 'N' -> 3;
                case 'R' -> 5;
                case 'Q' -> 9;
                default -> 0;
            };
            lead += Character.isUpperCase(cell.value()) == (game.turn() == Side.FIRST) ? worth : -worth;
        }
        return lead;
    }
}
