package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Wiring.Window;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** The fast ways to work out a network, against its definition. */
class NetworkTest {
    private static final Scale POINTS = new Scale(0, 1, false);

    private static Outline outline(int seats, int numbers) {
        return new Outline(seats, false, Set.of(Trait.CHANCE), numbers, POINTS);
    }

    /** A board and two more numbers. Seat 1 sees the board upside down. */
    private static Wiring wiring(int seats, int width, int height, int top) {
        Board board = new Board(width, height, List.of());
        int[] highest = new int[Math.min(Outline.MOST_NUMBERS, board.cells() + 2)];
        Arrays.fill(highest, top);
        Outline outline = outline(seats, highest.length);
        int[][] places = Facing.unturned(outline);
        System.arraycopy(board.image(Symmetry.ROTATE_HALF), 0, places[1], 0, board.cells());
        return new Layout(outline, board, new Neighbours(highest.length), places, highest).wiring();
    }

    private static Weights anyWeights(Wiring wiring, Dice dice) {
        Weights weights = Weights.scattered(wiring, dice);
        for (int role = 0; role < wiring.roles; role++) {
            for (int unit = 0; unit < wiring.hidden; unit++) {
                weights.rows()[wiring.biasRow(role)][unit] = dice.nextInt(100) / 300f;
                weights.rows()[wiring.outputRow(role)][unit] = dice.nextInt(100) / 100f;
            }
        }
        return weights;
    }

    /** Some numbers are higher than any that the network knows. */
    private static View anyView(Wiring wiring, Dice dice) {
        int[] numbers = Arrays.stream(wiring.highest())
                .map(top -> dice.nextInt(2) * dice.nextInt(top + 2))
                .toArray();
        return new View(dice.nextInt(2), dice.nextInt(wiring.roles), numbers);
    }

    private static double plainOutput(Weights weights, View view) {
        Wiring wiring = weights.wiring();
        float[][] rows = weights.rows();
        int[] levels = new int[wiring.tops.length];
        for (int i = 0; i < levels.length; i++) {
            int place = wiring.places[view.seat()][i];
            levels[place] =
                    (int) Math.min(wiring.tops[place], Math.ceil((double) view.numbers()[i] / wiring.grains[place]));
        }
        double output = 0;
        for (int unit = 0; unit < wiring.hidden; unit++) {
            double sum = rows[wiring.biasRow(view.role())][unit];
            for (int place = 0; place < levels.length; place++) {
                sum += levels[place] == 0 ? 0 : rows[wiring.levelRow(place, levels[place])][unit];
            }
            for (int window = 0; window < wiring.windows.all().size(); window++) {
                int[] cells = wiring.windows.all().get(window).cells();
                int pattern = 0;
                for (int digit = cells.length - 1; digit >= 0; digit--) {
                    pattern = pattern * wiring.windows.radix() + levels[cells[digit]];
                }
                sum += rows[wiring.patternRow(window, pattern)][unit] * rows[wiring.factorRow(window)][unit];
            }
            output += Math.pow(Math.max(0, sum), 2) * rows[wiring.outputRow(view.role())][unit];
        }
        return output;
    }

    @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
    void learningPlayAndASavedModelGiveThePlainOutput(
            @ForAll @IntRange(min = 1, max = 12) int width,
            @ForAll @IntRange(min = 1, max = 12) int height,
            @ForAll @IntRange(min = 1, max = 100) int top,
            @ForAll long seed) {
        Dice dice = new Dice(seed);
        Wiring wiring = wiring(2, width, height, top);
        Weights weights = anyWeights(wiring, dice);
        Gradient gradient = new Gradient(weights, POINTS);
        Judge judge = new NetworkJudge(weights);
        Judge loaded = ModelFormat.read(ModelFormat.write(outline(2, wiring.tops.length), weights, Identity.UNKNOWN, 0))
                .judge();
        for (int trial = 0; trial < 10; trial++) {
            View view = anyView(wiring, dice);
            double plain = plainOutput(weights, view);
            assertThat((double) gradient.output(view)).isCloseTo(plain, within(1e-5 * plain));
            assertThat((double) judge.output(view)).isCloseTo(plain, within(0.02 * plain));
            assertThat((double) loaded.output(view, 1 - view.seat())).isCloseTo(-plain, within(0.02 * plain));
        }
    }

    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    void noAnswerDependsOnWhatWasAskedBeforeOrByOtherThreads(
            @ForAll @IntRange(min = 2, max = 12) int side,
            @ForAll @IntRange(min = 1, max = 9) int top,
            @ForAll long seed) {
        Dice dice = new Dice(seed);
        Wiring wiring = wiring(2, side, side, top);
        Weights weights = anyWeights(wiring, dice);
        List<View> views =
                Stream.generate(() -> anyView(wiring, dice)).limit(300).toList();
        Judge busy = new NetworkJudge(weights);
        List<Float> answers = views.parallelStream().map(busy::output).toList();
        for (int i = 0; i < views.size(); i += 99) {
            assertThat(answers.get(i)).isEqualTo(new NetworkJudge(weights).output(views.get(i)));
        }
    }

    /** Each window adds the largest term that there can be. */
    @Property(tries = 4, seed = "1", shrinking = ShrinkingMode.OFF)
    void theLargestSumsFitTheirBits(@ForAll @IntRange(min = 8, max = 30) int side) {
        Wiring wiring = wiring(2, side, side, 1);
        Weights weights = new Weights(wiring);
        int[] tables = wiring.tableStarts();
        for (int row = 0; row < wiring.rows(); row++) {
            boolean isEmptyPattern = Arrays.binarySearch(tables, row) >= 0 && row < wiring.levelRow(0, 1);
            for (int unit = 0; unit < wiring.hidden && !isEmptyPattern; unit++) {
                weights.rows()[row][unit] = row >= tables[0] && unit % 2 == 0 ? -1 : 1;
            }
        }
        View full = new View(0, 0, wiring.highest());
        double plain = plainOutput(weights, full);
        assertThat((double) new NetworkJudge(weights).output(full)).isCloseTo(plain, within(1e-3 * plain));
    }

    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    void eachPullIsTheSlopeOfTheError(@ForAll @IntRange(min = 1, max = 9) int top, @ForAll long seed) {
        Dice dice = new Dice(seed);
        Wiring wiring = wiring(2, 3, 4, top);
        Weights weights = anyWeights(wiring, dice);
        View view = anyView(wiring, dice);
        Gradient gradient = new Gradient(weights, POINTS);
        double before = plainOutput(weights, view);
        gradient.add(new Lesson(view, (float) before + 1));
        int[] pulled = IntStream.range(0, wiring.rows())
                .filter(row -> gradient.picks[row] > 0)
                .toArray();
        assertThat(pulled).hasSizeGreaterThan(2);
        for (int row : pulled) {
            int unit = dice.nextInt(wiring.hidden);
            float weight = weights.rows()[row][unit];
            weights.rows()[row][unit] += 1e-3f;
            assertThat((double) gradient.pulls[row][unit])
                    .isCloseTo((plainOutput(weights, view) - before) / 1e-3, within(2e-3));
            weights.rows()[row][unit] = weight;
        }
    }

    @Property(tries = 30, seed = "1", shrinking = ShrinkingMode.OFF)
    void windowsCoverEveryCellOfAnyBoardInLessThanAMegabyte(
            @ForAll @IntRange(min = 2, max = 16) int seats,
            @ForAll @IntRange(min = 2, max = 45) int width,
            @ForAll @IntRange(min = 1, max = 45) int height,
            @ForAll @IntRange(min = 0, max = 20) int top) {
        Wiring wiring = wiring(seats, width, height, top);
        Outline outline = outline(seats, wiring.tops.length);
        assertThat(ModelFormat.write(outline, new Weights(wiring), Identity.UNKNOWN, 0).length)
                .isLessThan(1_000_000);
        assertThat(wiring.windows.all().stream()
                        .map(Window::cells)
                        .flatMapToInt(Arrays::stream)
                        .distinct())
                .hasSize(width * height);
    }
}
