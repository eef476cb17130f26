package io.github.gametoolbox.gallery.gomoku;

import static java.lang.Long.bitCount;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Heuristics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;

/** What a Gomoku player knows: a four must be blocked, an open three must be answered, and two threats at once win. */
public final class GomokuHeuristics implements Heuristics<Gomoku, Integer> {
    private static final int AS_GOOD_AS_WON = 2_000;
    private static final int HAVING_THE_MOVE = 16;
    private static final int MOST_MOVES = 12;
    private static final int PLAYOUT_CHOICES = 2;
    private static final int PLAYOUT_PLIES = 4;
    private static final int CENTRE = Gomoku.CELLS / 2;

    @Override
    public int evaluate(Gomoku state) {
        int ownWorth = 0;
        int otherWorth = 0;
        long ownFours = 0;
        long ownOpenThrees = 0;
        long otherFours = 0;
        for (int word = 0; word < Lines.WORDS; word++) {
            Shapes own = state.own(word);
            Shapes other = state.other(word);
            ownWorth += worth(own);
            otherWorth += worth(other);
            ownFours |= own.runs(4);
            ownOpenThrees |= own.openRuns(3);
            otherFours |= other.runs(4);
        }
        if (ownFours != 0 || (ownOpenThrees != 0 && otherFours == 0)) {
            return AS_GOOD_AS_WON;
        }
        // The search compares lines of odd and even length, so having the move must count for what it is worth.
        return HAVING_THE_MOVE + 11 * ownWorth / 8 - otherWorth;
    }

    private static int worth(Shapes shapes) {
        return 4 * bitCount(shapes.runs(2))
                + 3 * bitCount(shapes.openRuns(2))
                + 24 * bitCount(shapes.runs(3))
                + 20 * bitCount(shapes.openRuns(3))
                + 24 * bitCount(shapes.runs(4));
    }

    /** A promise: nothing is better than to make five, or else to stop a five. */
    @Override
    public List<Integer> candidates(Gomoku state) {
        List<Integer> forced = forced(state);
        return forced.isEmpty() ? state.moves() : forced;
    }

    private static List<Integer> forced(Gomoku state) {
        List<Integer> wins = cells(word -> state.own(word).making(5));
        return wins.isEmpty() ? cells(word -> state.other(word).making(5)) : wins;
    }

    /** The few cells that do most for either side. Against an open three, only those that spoil it or make a four. */
    @Override
    public List<Integer> plausibleMoves(Gomoku state) {
        List<Integer> forced = forced(state);
        if (!forced.isEmpty()) {
            return forced;
        }
        int[] scores = new int[Gomoku.CELLS];
        for (int word = 0; word < Lines.WORDS; word++) {
            score(state.own(word), word, 3, scores);
            score(state.other(word), word, 2, scores);
        }
        scores[CENTRE] += state.stoneAt(CENTRE).isEmpty() ? 1 : 0;
        if (any(word -> state.other(word).openRuns(3))) {
            List<Integer> answers = cells(word ->
                    state.other(word).spoilingOpenThree() | state.own(word).making(4));
            answers.sort(Comparator.comparingInt(cell -> -scores[cell]));
            return answers;
        }
        return best(scores);
    }

    private static void score(Shapes shapes, int word, int weight, int[] scores) {
        add(word, shapes.makingOpen(2), 2 * weight, scores);
        add(word, shapes.making(3), 2 * weight, scores);
        add(word, shapes.makingOpen(3), 8 * weight, scores);
        add(word, shapes.making(4), 10 * weight, scores);
        add(word, shapes.makingOpen(4), 50 * weight, scores);
    }

    private static void add(int word, long cells, int score, int[] scores) {
        for (; cells != 0; cells &= cells - 1) {
            scores[Lines.firstCell(word, cells)] += score;
        }
    }

    private static List<Integer> best(int[] scores) {
        List<Integer> best = new ArrayList<>(MOST_MOVES + 1);
        for (int cell = 0, toBeat = 0; cell < scores.length; cell++) {
            if (scores[cell] > toBeat) {
                int place = best.size();
                while (place > 0 && scores[best.get(place - 1)] < scores[cell]) {
                    place--;
                }
                best.add(place, cell);
                toBeat = best.size() > MOST_MOVES ? scores[best.remove(MOST_MOVES)] : 0;
            }
        }
        return best;
    }

    /** Open fours come first, and then forks. A single threat is easily answered, and is an ordinary move. */
    @Override
    public int priority(Gomoku state, Integer cell) {
        int priority = 0;
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            int place = Lines.place(cell, direction);
            Shapes own = state.own(place / 64);
            priority += 4 * bitCount(own.makingOpen(4) & 1L << place)
                    + bitCount((own.makingOpen(3) | own.making(4)) & 1L << place);
        }
        return priority > 1 ? priority : 0;
    }

    /** Only a four counts. Open threes are so common that a deeper look at each would leave no time for the rest. */
    @Override
    public boolean isThreatened(Gomoku state) {
        return any(word -> state.other(word).runs(4));
    }

    /** Forced moves, and forks: cells that make a threat on two lines at once. */
    @Override
    public List<Integer> noisyMoves(Gomoku state) {
        List<Integer> forced = forced(state);
        if (!forced.isEmpty()) {
            return forced;
        }
        List<Integer> forks = new ArrayList<>();
        byte[] threats = new byte[Gomoku.CELLS];
        for (int word = 0; word < Lines.WORDS; word++) {
            Shapes own = state.own(word);
            for (long bits = own.making(4) | own.makingOpen(3); bits != 0; bits &= bits - 1) {
                int cell = Lines.firstCell(word, bits);
                if (++threats[cell] == 2) {
                    forks.add(cell);
                }
            }
        }
        return forks;
    }

    /** One more stone never hurts. */
    @Override
    public Optional<Gomoku> pass(Gomoku state) {
        return Optional.of(state.passed());
    }

    @Override
    public Optional<ToLongFunction<Gomoku>> hash() {
        return Optional.of(Gomoku::hash);
    }

    /** One of the best few moves, so that a playout neither misses a threat nor always goes the same way. */
    @Override
    public Integer playoutMove(Gomoku state, Dice dice) {
        List<Integer> moves = plausibleMoves(state);
        if (moves.isEmpty()) {
            moves = state.moves();
        }
        return moves.get(dice.nextInt(Math.min(PLAYOUT_CHOICES, moves.size())));
    }

    @Override
    public int playoutPlies() {
        return PLAYOUT_PLIES;
    }

    private static boolean any(IntToLongFunction bitsOfWord) {
        for (int word = 0; word < Lines.WORDS; word++) {
            if (bitsOfWord.applyAsLong(word) != 0) {
                return true;
            }
        }
        return false;
    }

    private static List<Integer> cells(IntToLongFunction bitsOfWord) {
        List<Integer> cells = new ArrayList<>();
        for (int word = 0; word < Lines.WORDS; word++) {
            for (long bits = bitsOfWord.applyAsLong(word); bits != 0; bits &= bits - 1) {
                Integer cell = Lines.firstCell(word, bits);
                if (!cells.contains(cell)) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }
}
