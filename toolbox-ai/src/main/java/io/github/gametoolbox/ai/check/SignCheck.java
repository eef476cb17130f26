package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds an evaluation with the wrong sign. An evaluation may be wrong anywhere, so no single position is a fault. It
 * takes all of these: most won positions that it has a view on look bad, most lost ones look good, and a lost one
 * outranks a won one in three pairs of four, far more often than chance explains (a Mann-Whitney test).
 */
final class SignCheck<S extends GameState<S, M>, M> {
    private static final int MAX_SAMPLES = 4_000;
    private static final double BACKWARD_SHARE = 0.75;
    private static final double DEVIATIONS = 4;

    private record Sample(Trail<?, ?> position, int evaluation, Score exact) {}

    private final Set<S> seen = new HashSet<>();
    private final List<Sample> samples = new ArrayList<>();

    void add(Trail<S, M> position, int evaluation, Score exact) {
        if (!exact.isDraw() && samples.size() < MAX_SAMPLES && seen.add(position.state)) {
            samples.add(new Sample(position, evaluation, exact));
        }
    }

    void finish() {
        List<Sample> first = withTurn(Side.FIRST);
        List<Sample> second = withTurn(Side.SECOND);
        if (isBackward(first) != isBackward(second)) {
            throw isBackward(first) ? fault(first, " when FIRST is to move") : fault(second, " when SECOND is to move");
        }
        if (isBackward(first) || isBackward(samples)) {
            throw fault(samples, "");
        }
    }

    private List<Sample> withTurn(Side side) {
        return samples.stream().filter(sample -> sample.position.turn == side).toList();
    }

    private static boolean isBackward(List<Sample> group) {
        int[] won = evaluations(group, true);
        int[] lost = evaluations(group, false);
        if (leaning(won) >= 0 || leaning(lost) <= 0) {
            return false;
        }
        double backward = 0;
        for (int inWon : won) {
            for (int inLost : lost) {
                backward += (1 + Integer.signum(inLost - inWon)) / 2.0;
            }
        }
        double pairs = (double) won.length * lost.length;
        double byChance = Math.sqrt((group.size() + 1) / (12 * pairs));
        return backward / pairs >= Math.max(BACKWARD_SHARE, 0.5 + DEVIATIONS * byChance);
    }

    private static int[] evaluations(List<Sample> group, boolean won) {
        return group.stream()
                .filter(sample -> sample.exact.isWin() == won)
                .mapToInt(Sample::evaluation)
                .toArray();
    }

    private static int leaning(int[] evaluations) {
        return Arrays.stream(evaluations).map(Integer::signum).sum();
    }

    private static AssertionError fault(List<Sample> group, String when) {
        Sample worst = Collections.min(
                group,
                Comparator.comparingInt(sample -> sample.exact.isWin() ? sample.evaluation : -sample.evaluation));
        return worst.position.fault("evaluate() has the wrong sign" + when + ": over " + group.size()
                + " solved positions it prefers the lost to the won. It must be positive when the side to move is ahead."
                + " Here it gave " + worst.evaluation + ", and the true score is " + worst.exact + ".");
    }
}
