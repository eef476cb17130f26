package io.github.gametoolbox.benchmarks.family;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sid Sackson's Can't Stop. Pair off four dice, and move up to three markers up the columns of the sums. Stop to keep what they
 * have climbed; a roll that fits none of them loses it. The first to top three columns wins.
 *
 * @param kept how far each seat has come for good
 * @param markers where the markers of this turn are
 * @param roll the dice to pair off, if there are any
 * @param mayStop whether the seat is to choose between rolling and stopping
 */
record CantStop(
        List<Heights> kept,
        Heights markers,
        int seat,
        @Nullable Roll roll,
        boolean mayStop) implements TabletopState<CantStop, CantStop.Move> {
    static final int MARKERS = 3;
    static final int COLUMNS_TO_WIN = 3;
    static final CantStop FOR_THREE = new CantStop(Collections.nCopies(3, Heights.NONE), Heights.NONE, 0, null, false);
    private static final Turn<Move> ROLL = Turn.dice(4, 6, Roll::new);
    private static final List<Move> CHOICES = List.of(Choice.GO_ON, Choice.STOP);

    sealed interface Move {}

    record Roll(List<Integer> faces) implements Move {}

    /** One step in each of one or two columns. */
    record Climb(List<Integer> columns) implements Move {}

    enum Choice implements Move {
        GO_ON,
        STOP
    }

    /** Where everybody's pieces are, beginning with the viewer's, then the markers, whose they are, and what comes next. */
    int[] seenBy(int viewer) {
        int[] numbers = new int[(seats() + 1) * Heights.COLUMNS + 2];
        for (int i = 0; i <= seats(); i++) {
            Heights heights = i < seats() ? kept.get((viewer + i) % seats()) : markers;
            for (int column = 2; column <= 12; column++) {
                numbers[i * Heights.COLUMNS + column - 2] = heights.of(column);
            }
        }
        numbers[numbers.length - 2] = Math.floorMod(seat - viewer, seats());
        numbers[numbers.length - 1] = mayStop ? 1 : 0;
        return numbers;
    }

    @Override
    public int seats() {
        return kept.size();
    }

    @Override
    public Turn<Move> turn() {
        int last = Math.floorMod(seat - 1, seats());
        if (kept.get(last).topped() >= COLUMNS_TO_WIN) {
            double[] payoffs = new double[seats()];
            payoffs[last] = 1;
            return Turn.over(payoffs);
        }
        Roll dice = roll;
        return dice != null ? Turn.ongoing(seat, () -> climbs(dice)) : mayStop ? Turn.of(seat, CHOICES) : ROLL;
    }

    private List<Move> climbs(Roll dice) {
        List<Integer> faces = dice.faces;
        int total = faces.get(0) + faces.get(1) + faces.get(2) + faces.get(3);
        List<Move> climbs = new ArrayList<>();
        for (int partner = 1; partner <= 3; partner++) {
            int sum = faces.get(0) + faces.get(partner);
            int low = Math.min(sum, total - sum);
            int high = total - low;
            if (isOpen(markers, low) && isOpen(stepped(markers, low), high)) {
                offer(List.of(low, high), climbs);
            } else {
                offer(List.of(low), climbs);
                offer(List.of(high), climbs);
            }
        }
        return climbs;
    }

    private void offer(List<Integer> columns, List<Move> climbs) {
        if (isOpen(markers, columns.get(0)) && !climbs.contains(new Climb(columns))) {
            climbs.add(new Climb(columns));
        }
    }

    private boolean isOpen(Heights now, int column) {
        return !now.isAtTop(column) && (now.of(column) > 0 || now.begun() < MARKERS) && !isClosed(column);
    }

    boolean isClosed(int column) {
        for (Heights heights : kept) {
            if (heights.isAtTop(column)) {
                return true;
            }
        }
        return false;
    }

    private Heights stepped(Heights now, int column) {
        return now.with(column, 1 + Math.max(now.of(column), kept.get(seat).of(column)));
    }

    /** What the seat has if it stops now. */
    Heights afterStop() {
        Heights after = kept.get(seat);
        for (int column = 2; column <= 12; column++) {
            after = after.with(column, Math.max(after.of(column), markers.of(column)));
        }
        return after;
    }

    @Override
    public CantStop play(Move move) {
        if (move instanceof Roll dice) {
            return climbs(dice).isEmpty() ? nextTurn(kept) : new CantStop(kept, markers, seat, dice, false);
        }
        if (move instanceof Climb climb) {
            Heights now = markers;
            for (int column : climb.columns) {
                now = stepped(now, column);
            }
            return new CantStop(kept, now, seat, null, true);
        }
        if (move == Choice.GO_ON) {
            return new CantStop(kept, markers, seat, null, false);
        }
        List<Heights> all = new ArrayList<>(kept);
        all.set(seat, afterStop());
        return nextTurn(List.copyOf(all));
    }

    private CantStop nextTurn(List<Heights> all) {
        return new CantStop(all, Heights.NONE, (seat + 1) % seats(), null, false);
    }
}
