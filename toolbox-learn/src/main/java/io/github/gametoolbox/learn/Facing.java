package io.github.gametoolbox.learn;

import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Playout.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns the board for each seat, so that all seats play in the same direction, and what one learns serves the others. A seat faces
 * the way in which its positions look most like those of seat 0. Their looks are how often each pair of neighbouring cells shows
 * each pair of numbers. A poor choice makes a model learn more slowly, but never wrongly, since it still knows which seat looks.
 */
record Facing<S>(Features<S> features, Board board, List<Game<S>> games) {
    /** A cell is paired with itself, and with half of its neighbours. */
    private static final int[][] PAIRS = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    /** The looks are counted by their hash, in so many counts. */
    private static final int COUNTS = 1 << 14;

    /** For each seat, each number in its own place. */
    static int[][] unturned(Outline outline) {
        return IntStream.range(0, outline.seats())
                .mapToObj(seat -> IntStream.range(0, outline.numbers()).toArray())
                .toArray(int[][]::new);
    }

    /** For each seat, the place of each number. They are the known ones, unless others are clearly better. */
    int[][] places(int[][] known) {
        if (board.cells() == 0 || known.length == 1 || games.size() < 2) {
            return known;
        }
        int[][] places = known.clone();
        float[][] first = looks(views(0), known[0]);
        for (int seat = 1; seat < known.length; seat++) {
            List<List<int[]>> views = views(seat);
            float[][] own = looks(views, known[seat]);
            // Two halves of the same games differ by chance alone.
            float chance = (distance(first[0], first[1]) + distance(own[0], own[1])) / 4;
            float least = Tuning.CLEARLY_NEARER * distance(first[2], own[2]) - chance;
            for (Symmetry symmetry : board.possible()) {
                int[] turned = IntStream.range(0, known[seat].length).toArray();
                System.arraycopy(board.image(symmetry), 0, turned, 0, board.cells());
                float distance = distance(first[2], looks(views, turned)[2]);
                if (distance < least) {
                    least = distance;
                    places[seat] = turned;
                }
            }
        }
        return places;
    }

    /** What a seat saw in the even games and in the odd ones, at evenly spread plies, in all the board's true symmetries. */
    private List<List<int[]>> views(int seat) {
        List<List<int[]>> halves = List.of(new ArrayList<>(), new ArrayList<>());
        long cells = games.stream().mapToLong(Game::length).sum() * board.cells();
        int stride = (int) (cells / Tuning.CELLS_TO_FIND_FACING) + 1;
        int ply = 0;
        for (int i = 0; i < games.size(); ply -= games.get(i++).length()) {
            for (List<int[]> half = halves.get(i % 2); ply < games.get(i).length(); ply += stride) {
                int[] numbers = Viewer.numbers(features, games.get(i).state(ply), seat, 0);
                half.add(Board.turn(numbers, board.images.get(half.size() % board.images.size())));
            }
        }
        return halves;
    }

    /** Those of each half, and those of both. */
    private float[][] looks(List<List<int[]>> halves, int[] places) {
        float[][] looks = new float[3][COUNTS];
        for (int half = 0; half < 2; half++) {
            for (int[] numbers : halves.get(half)) {
                count(Board.turn(numbers, places), looks[half]);
            }
            Vectors.multiply(looks[half], 1f / Math.max(1, halves.get(half).size()));
            Vectors.approach(looks[2], looks[half], 1f / (half + 1));
        }
        return looks;
    }

    private void count(int[] numbers, float[] counts) {
        for (int pair = 0; pair < PAIRS.length; pair++) {
            int dx = PAIRS[pair][0];
            int dy = PAIRS[pair][1];
            for (int y = 0; y < board.height - dy; y++) {
                for (int x = Math.max(0, -dx); x < board.width - Math.max(0, dx); x++) {
                    int cell = y * board.width + x;
                    int both = numbers[cell] << 8 | numbers[cell + dy * board.width + dx];
                    counts[(int) Hashes.of(cell * PAIRS.length + pair, both) & (COUNTS - 1)]++;
                }
            }
        }
    }

    /** The square of it. */
    private static float distance(float[] some, float[] others) {
        float sum = 0;
        for (int i = 0; i < some.length; i++) {
            sum += (some[i] - others[i]) * (some[i] - others[i]);
        }
        return sum;
    }
}
