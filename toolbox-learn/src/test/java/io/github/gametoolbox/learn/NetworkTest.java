package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Patterns.Pattern;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class JudgeTest {
    private static int steps(Weights weights, int[] numbers, int i) {
        return Math.min((int) Math.ceil((double) numbers[i] / weights.grains[i]), weights.steps[i].length);
    }

    /** Each unit and each pattern on its own, with no rows to add up. */
    private static double plainOutput(Weights weights, int role, int[] numbers) {
        double output = 0;
        for (int unit = 0; unit < weights.hidden; unit++) {
            double sum = weights.roles[role][unit];
            for (int i = 0; i < numbers.length; i++) {
                for (int step = 0; step < steps(weights, numbers, i); step++) {
                    sum += weights.steps[i][step][unit];
                }
            }
            output += Math.max(0, sum) * weights.outputs[unit];
        }
        for (Pattern pattern : weights.patterns.all()) {
            int index = 0;
            for (int digit = pattern.cells().length - 1; digit >= 0; digit--) {
                int cell = pattern.cells()[digit];
                index = index * weights.patterns.radix() + steps(weights, numbers, cell);
            }
            output += weights.tables[role * weights.patterns.size() + pattern.table() + index];
        }
        return output;
    }

    @Property(tries = 40, seed = "1")
    void theSumOfRowsIsThePlainOutputAndSurvivesSaving(
            @ForAll @IntRange(min = 1, max = 7) int width,
            @ForAll @IntRange(min = 1, max = 7) int height,
            @ForAll @IntRange(min = 1, max = 9) int top,
            @ForAll long seed) {
        Dice dice = new Dice(seed);
        int[] highest = new int[width * height + 2];
        Arrays.fill(highest, top);
        Outline outline = new Outline(2, true, true, highest.length, new Scale(0, 1, true));
        Board board = new Board(width, height, List.of(Symmetry.FLIP_LEFT_RIGHT));
        Patterns patterns = new Layout(outline, board, new Neighbours(highest.length), highest).weights().patterns;
        int[] grains = Arrays.stream(highest).map(n -> 1 + dice.nextInt(3)).toArray();
        Weights weights = new Weights(outline, patterns, 2 * dice.nextInt(6), grains);
        IntStream.range(0, highest.length).forEach(number -> weights.allow(number, top));
        weights.scatter(dice);
        for (int i = 0; i < weights.tables.length; i++) {
            weights.tables[i] = dice.nextInt(100) / 100f;
        }
        Judge judge = new Judge(weights);
        Judge loaded = new Judge(SavedModel.fromBytes(new SavedModel(outline, weights, Identity.UNKNOWN, 0).toBytes())
                .weights());
        for (int role = 0; role < outline.roles(); role++) {
            int[] numbers = Arrays.stream(highest).map(n -> dice.nextInt(n + 2)).toArray();
            double plain = plainOutput(weights, role, numbers);
            View view = new View(0, role, numbers);
            assertThat((double) judge.output(view, 0)).isCloseTo(plain, within(1e-3));
            assertThat((double) loaded.output(view, 1)).isCloseTo(-plain, within(1e-2));
        }
    }

    @Example
    void singleCellsArePatternsOnlyWherePiecesLeaveThem() {
        int[] highest = new int[25];
        Arrays.fill(highest, 2);
        Outline outline = new Outline(2, true, false, highest.length, new Scale(0, 1, true));
        Neighbours neighbours = new Neighbours(highest.length);
        Layout layout = new Layout(outline, new Board(5, 5, List.of()), neighbours, highest);
        neighbours.add(new int[25], highest);
        assertThat(layout.weights().patterns.all()).noneMatch(pattern -> pattern.cells().length == 1);
        neighbours.add(highest, new int[25]);
        assertThat(layout.weights().patterns.all())
                .filteredOn(pattern -> pattern.cells().length == 1)
                .hasSize(25);
    }

    @Property(tries = 30, seed = "1")
    void patternsCoverEveryCellOfAnyBoardInLessThanAMegabyte(
            @ForAll @IntRange(min = 1, max = 45) int width,
            @ForAll @IntRange(min = 1, max = 45) int height,
            @ForAll @IntRange(min = 0, max = 20) int top) {
        int[] highest = new int[width * height];
        Arrays.fill(highest, top);
        Outline outline = new Outline(2, true, false, highest.length, new Scale(0, 1, true));
        Weights weights = new Layout(
                        outline, new Board(width, height, List.of()), new Neighbours(highest.length), highest)
                .weights();
        assertThat(new SavedModel(outline, weights, Identity.UNKNOWN, 0).toBytes().length)
                .isLessThan(1_000_000);
        assertThat(weights.patterns.all().stream()
                        .flatMapToInt(pattern -> Arrays.stream(pattern.cells()))
                        .distinct())
                .hasSize(highest.length);
    }
}
