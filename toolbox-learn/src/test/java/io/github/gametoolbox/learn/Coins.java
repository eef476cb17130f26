package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;

/** A side takes the coin at either end of a row, and scores it. A coin of 1 gives another turn. */
record Coins(int left, int right, int first, int second, Side turn) implements GameState<Coins, Boolean> {
    private static final List<Integer> ROW = List.of(3, 9, 1, 2, 8, 1, 1, 7, 4, 2);

    static final Coins START = new Coins(0, ROW.size() - 1, 0, 0, Side.FIRST);
    static final Features<Coins> FEATURES = (game, seat) ->
            new int[] {game.left, game.right, seat == 0 ? game.first : game.second, seat == 0 ? game.second : game.first
            };

    @Override
    public List<Boolean> moves() {
        return List.of(true, false);
    }

    @Override
    public Coins play(Boolean fromLeft) {
        int coin = ROW.get(fromLeft ? left : right);
        return new Coins(
                fromLeft ? left + 1 : left,
                fromLeft ? right : right - 1,
                first + (turn == Side.FIRST ? coin : 0),
                second + (turn == Side.SECOND ? coin : 0),
                coin == 1 ? turn : turn.other());
    }

    @Override
    public Outcome outcome() {
        return left > right ? Outcome.points(first, second) : Outcome.ONGOING;
    }
}
