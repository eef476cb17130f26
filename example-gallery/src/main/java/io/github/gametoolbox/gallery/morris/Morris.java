package io.github.gametoolbox.gallery.morris;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Nine Men's Morris. Each side places nine men, and then slides them along the lines; with three left they may fly anywhere. Three in a
 * line are a mill, which takes an enemy man, from a mill only if there is no other. A side with two men or no move loses.
 *
 * @param own the men of the side to move, with a bit for each of the {@link #POINTS}
 * @param other those of the other side
 * @param placed how many men both sides have placed
 * @param mustTake whether the side to move has just closed a mill
 * @param quietPlies the slides since a man was taken; 100 are a draw
 */
record Morris(int own, int other, Side turn, int placed, boolean mustTake, int quietPlies)
        implements GameState<Morris, Morris.Move> {

    static final Morris START = new Morris(0, 0, Side.FIRST, 0, false, 0);
    static final int MEN = 9;
    static final int QUIET_PLIES_TO_DRAW = 100;

    /** Where a man comes from when it is placed, and goes when it is taken. */
    static final int OFF = -1;

    static final List<String> POINTS = words("a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1");

    /** The lines across, and then those down. Each three points in a row make one. */
    static final List<String> LINES = Stream.concat(
                    POINTS.stream(),
                    words("a7 a4 a1 b6 b4 b2 c5 c4 c3 d7 d6 d5 d3 d2 d1 e5 e4 e3 f6 f4 f2 g7 g4 g1").stream())
            .toList();

    private static final int[] MILLS = new int[LINES.size() / 3];
    private static final int[] NEIGHBOURS = new int[POINTS.size()];

    static {
        for (int i = 0; i < LINES.size(); i++) {
            int point = POINTS.indexOf(LINES.get(i));
            int middle = POINTS.indexOf(LINES.get(i / 3 * 3 + 1));
            MILLS[i / 3] |= 1 << point;
            NEIGHBOURS[point] |= 1 << middle;
            NEIGHBOURS[middle] |= 1 << point;
        }
    }

    record Move(int from, int to) {
        @Override
        public String toString() {
            return from == OFF
                    ? POINTS.get(to)
                    : to == OFF ? "x" + POINTS.get(from) : POINTS.get(from) + "-" + POINTS.get(to);
        }
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    int men(Side side) {
        return side == turn ? own : other;
    }

    int inHand(Side side) {
        return MEN - (side == Side.FIRST ? placed + 1 : placed) / 2;
    }

    int left(Side side) {
        return Integer.bitCount(men(side)) + inHand(side);
    }

    @Override
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        int free = ~(own | other) & ((1 << POINTS.size()) - 1);
        if (mustTake) {
            int loose = other & ~inMills(other);
            forEach(loose != 0 ? loose : other, point -> moves.add(new Move(point, OFF)));
        } else if (inHand(turn) > 0) {
            forEach(free, point -> moves.add(new Move(OFF, point)));
        } else {
            forEach(
                    own,
                    from -> forEach(
                            left(turn) == 3 ? free : free & NEIGHBOURS[from], to -> moves.add(new Move(from, to))));
        }
        return moves;
    }

    private static void forEach(int points, IntConsumer action) {
        for (int rest = points; rest != 0; rest &= rest - 1) {
            action.accept(Integer.numberOfTrailingZeros(rest));
        }
    }

    private static int inMills(int men) {
        int all = 0;
        for (int mill : MILLS) {
            all |= (men & mill) == mill ? mill : 0;
        }
        return all;
    }

    @Override
    public Morris play(Move move) {
        if (move.to == OFF) {
            return new Morris(other & ~(1 << move.from), own, turn.other(), placed, false, 0);
        }
        boolean places = move.from == OFF;
        int men = (places ? own : own & ~(1 << move.from)) | 1 << move.to;
        int nowPlaced = places ? placed + 1 : placed;
        return (inMills(men) >> move.to & 1) != 0
                ? new Morris(men, other, turn, nowPlaced, true, 0)
                : new Morris(other, men, turn.other(), nowPlaced, false, places ? 0 : quietPlies + 1);
    }

    @Override
    public Outcome outcome() {
        if (left(turn) < 3 || moves().isEmpty()) {
            return Outcome.win(turn.other());
        }
        return quietPlies >= QUIET_PLIES_TO_DRAW ? Outcome.DRAW : Outcome.ONGOING;
    }

    /** For the learner: what stands on each point, the men in each hand, and whether a man is to be taken. */
    int[] seenBy(int seat) {
        Side side = seat == 0 ? Side.FIRST : Side.SECOND;
        int[] numbers = new int[POINTS.size() + 3];
        forEach(men(side), point -> numbers[point] = 1);
        forEach(men(side.other()), point -> numbers[point] = 2);
        numbers[POINTS.size()] = inHand(side);
        numbers[POINTS.size() + 1] = inHand(side.other());
        numbers[POINTS.size() + 2] = mustTake ? 1 : 0;
        return numbers;
    }
}
