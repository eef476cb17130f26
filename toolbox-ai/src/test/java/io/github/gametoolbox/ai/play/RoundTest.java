package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RoundTest {
    /** A game that has the same turn for ever. */
    record Endless<M>(Turn<M> turn) implements TabletopState<Endless<M>, M> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Endless<M> play(M move) {
            return this;
        }
    }

    @Test
    void aRoundIsAValueThatKeepsItsMoves() {
        Round<Sticks, Integer> start = Round.of(new Sticks(3, Side.SECOND));
        Round<Sticks, Integer> end = start.play(1).play(2);
        assertThat(start.moves()).isEmpty();
        assertThat(start.turn().seat()).isEqualTo(1);
        assertThat(end.moves()).containsExactly(1, 2);
        assertThat(end.turn().payoffs()).containsExactly(1, -1);
        assertThat(end.undo()).isEqualTo(start.play(1)).hasSameHashCodeAs(start.play(1));
        assertThat(end.undo()).isNotEqualTo(start.play(2)).hasToString("1 move; seat 0 is to move");
    }

    @Test
    void misuseIsRefused() {
        Round<Sticks, Integer> start = Round.of(new Sticks(2, Side.FIRST));
        assertThatIllegalArgumentException().isThrownBy(() -> start.play(3)).withMessageContainingAll("3", "[||]");
        assertThatIllegalStateException().isThrownBy(() -> start.play(2).play(1));
        assertThatIllegalStateException().isThrownBy(start::undo);
    }

    @Test
    void theDealIsNoMoveToUndoAndNoMessageShowsIt() {
        Round<Bids, String> round = Round.of(Bids.of(3), 1);
        assertThat(round.moves()).hasSize(3);
        assertThat(round.canUndo()).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> round.play("pass"))
                .withMessageNotContaining("card");
    }

    @Property(tries = 100, seed = "1")
    void neitherUndoNorLoadRollsAnew(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int seats) {
        Round<Race, String> other = Round.of(Race.of(seats, 12), seed + 1);
        Strategy<Race, String> random = Strategy.random(seed);
        Round<Race, String> round = Round.of(Race.of(seats, 12), seed);
        while (!round.turn().isOver()) {
            String move = random.choose(round.state());
            Round<Race, String> next = round.play(move);
            assertThat(next.undo()).isEqualTo(round);
            assertThat(next.undo().play(move).state()).isEqualTo(next.state());
            assertThat(other.load(round.save()).play(move)).isEqualTo(next);
            round = next;
        }
    }

    @Test
    void anotherMoveFirstDoesNotChangeTheNextRoll() {
        for (long seed = 0; seed < 20; seed++) {
            Round<Race, String> start = Round.of(Race.of(2, 50), seed);
            assertThat(start.play("step").play("roll").moves().get(2))
                    .isEqualTo(start.play("roll").moves().get(1));
        }
    }

    @Test
    void theDiceAreFairWithinARoundAndAcrossSeeds() {
        Round<Race, String> round = Round.of(Race.of(1, 1_000_000), 0);
        List<String> firstRolls = new ArrayList<>();
        for (int i = 0; i < 6_000; i++) {
            round = round.play("roll");
            firstRolls.addAll(Round.of(Race.of(1, 9), i).play("roll").moves());
        }
        for (String pips : List.of("1", "2", "3", "4", "5", "6")) {
            assertThat(Collections.frequency(round.moves(), pips)).isBetween(900, 1_100);
            assertThat(Collections.frequency(firstRolls, pips)).isBetween(900, 1_100);
        }
    }

    @Test
    void aLongRoundNeedsNoDeepStack() {
        Round<Sticks, Integer> round = Round.of(new Sticks(-1, Side.FIRST));
        for (int i = 0; i < 50_000; i++) {
            round = round.play(1);
        }
        assertThat(round.load(round.save()).equals(round)).isTrue();
    }

    @Test
    void aBrokenGameIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Round.of(new Endless<>(Turn.chance(List.of(1))), 1))
                .withMessageContaining("100000 times in a row");
        assertThatIllegalStateException()
                .isThrownBy(() -> Round.of(new Endless<>(Turn.of(1, List.of(1))), 1))
                .withMessageContainingAll("seat 1", "Endless");
    }
}
