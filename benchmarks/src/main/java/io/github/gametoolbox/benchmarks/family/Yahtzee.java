package io.github.gametoolbox.benchmarks.family;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Solitaire Yahtzee, with the upper bonus and without jokers or extra Yahtzees. Best play averages 245.87.
 *
 * @param filled a bit for each box: the ones to the sixes, three and four of a kind, full house, the two straights, Yahtzee, chance
 * @param upper the points in the first six boxes, up to those that earn the bonus
 * @param dice those on the table. With fewer than five, the others are to be rolled.
 */
record Yahtzee(int filled, int upper, int score, Faces dice, int rollsLeft)
        implements TabletopState<Yahtzee, Yahtzee.Move> {
    static final Yahtzee START = new Yahtzee(0, 0, 0, new Faces(0), 3);
    private static final int DICE = 5;
    private static final int BOXES = 13;
    private static final int FOR_THE_BONUS = 63;
    private static final List<Turn<Move>> ROLLS = IntStream.rangeClosed(0, DICE)
            .mapToObj(count -> Turn.<Move>dice(count, 6, Faces::of))
            .toList();

    sealed interface Move {}

    record Box(int index) implements Move {}

    /**
     * Some dice. As a move, they are those that a roll adds, or that the player keeps.
     *
     * @param bits three for the count of each face
     */
    record Faces(int bits) implements Move {
        static Faces of(List<Integer> faces) {
            return new Faces(
                    faces.stream().mapToInt(face -> 1 << (3 * (face - 1))).sum());
        }

        int count(int face) {
            return bits >>> (3 * (face - 1)) & 7;
        }

        int size() {
            return count(1) + count(2) + count(3) + count(4) + count(5) + count(6);
        }
    }

    /** The filled boxes, the dice, the rolls that are left, and the points. A number has room for only half of the score. */
    int[] seenBy(int seat) {
        int[] numbers = new int[BOXES + 9];
        Arrays.setAll(numbers, i -> i < BOXES ? filled >>> i & 1 : i < BOXES + 6 ? dice.count(i - BOXES + 1) : 0);
        numbers[BOXES + 6] = rollsLeft;
        numbers[BOXES + 7] = upper;
        numbers[BOXES + 8] = score / 2;
        return numbers;
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Turn<Move> turn() {
        if (Integer.bitCount(filled) == BOXES) {
            return Turn.over(score);
        }
        return dice.size() < DICE ? ROLLS.get(DICE - dice.size()) : Turn.ongoing(0, this::choices);
    }

    private List<Move> choices() {
        List<Move> moves = new ArrayList<>();
        for (int box = 0; box < BOXES; box++) {
            if ((filled >>> box & 1) == 0) {
                moves.add(new Box(box));
            }
        }
        if (rollsLeft > 0) {
            addKeeps(1, 0, moves);
        }
        return moves;
    }

    private void addKeeps(int face, int kept, List<Move> moves) {
        for (int count = 0; face <= 6 && count <= dice.count(face); count++) {
            addKeeps(face + 1, kept + (count << (3 * (face - 1))), moves);
        }
        if (face > 6 && kept != dice.bits) {
            moves.add(new Faces(kept));
        }
    }

    @Override
    public Yahtzee play(Move move) {
        if (move instanceof Faces faces) {
            return dice.size() == DICE
                    ? new Yahtzee(filled, upper, score, faces, rollsLeft)
                    : new Yahtzee(filled, upper, score, new Faces(dice.bits + faces.bits), rollsLeft - 1);
        }
        int box = ((Box) move).index;
        int points = points(box);
        int higher = Math.min(FOR_THE_BONUS, upper + (box < 6 ? points : 0));
        int bonus = upper < FOR_THE_BONUS && higher == FOR_THE_BONUS ? 35 : 0;
        return new Yahtzee(filled | 1 << box, higher, score + points + bonus, START.dice, START.rollsLeft);
    }

    int points(int box) {
        int sum = 0;
        int most = 0;
        int kinds = 0;
        int longestRun = 0;
        for (int face = 1, run = 0; face <= 6; face++) {
            sum += face * dice.count(face);
            most = Math.max(most, dice.count(face));
            kinds += Math.min(1, dice.count(face));
            run = dice.count(face) > 0 ? run + 1 : 0;
            longestRun = Math.max(longestRun, run);
        }
        return switch (box) {
            case 6 -> most >= 3 ? sum : 0;
            case 7 -> most >= 4 ? sum : 0;
            case 8 -> most == 3 && kinds == 2 ? 25 : 0;
            case 9 -> longestRun >= 4 ? 30 : 0;
            case 10 -> longestRun == 5 ? 40 : 0;
            case 11 -> most == 5 ? 50 : 0;
            case 12 -> sum;
            default -> (box + 1) * dice.count(box + 1);
        };
    }
}
