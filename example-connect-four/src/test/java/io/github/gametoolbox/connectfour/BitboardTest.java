package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.play.Player;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitboardTest {

    @Property(seed = "1", tries = 600)
    void bothStatesAgreeOnEveryMoveOfARandomGame(
            @ForAll long seed, @ForAll @IntRange(max = Positions.LAST_SIZE) int sizeIndex) {
        BoardSize size = Positions.SIZES.get(sizeIndex);
        Player<ConnectFour, Integer> player = Player.random(seed);
        ConnectFour plain = ConnectFour.start(size);
        Bitboard fast = Bitboard.start(size);
        while (!plain.outcome().isOver()) {
            assertThat(fast.turn()).isEqualTo(plain.turn());
            assertThat(fast.moves()).isEqualTo(plain.moves());
            for (int column : plain.moves()) {
                assertThat(fast.play(column).outcome())
                        .isEqualTo(plain.play(column).outcome());
            }
            int column = player.choose(plain);
            plain = plain.play(column);
            fast = fast.play(column);
            assertThat(Bitboard.of(plain)).isEqualTo(fast).hasSameHashCodeAs(fast);
            assertThat(Bitboard.of(plain).outcome()).isEqualTo(plain.outcome());
            assertThat(Bitboard.of(plain).ownThreats).isEqualTo(fast.ownThreats);
            assertThat(Bitboard.of(plain).theirThreats).isEqualTo(fast.theirThreats);
        }
        assertThat(plain.winningLines().isEmpty()).isEqualTo(plain.outcome().equals(Outcome.DRAW));
    }

    @Test
    void aFullOrMissingColumnIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Positions.after("1111111"));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> Positions.after("8"));
    }

    @ParameterizedTest
    @CsvSource({
        "8, 8, 72",
        "10, 6, 70",
        "33, 1, 66",
        "1, 64, 65",
        "65536, 65535, 4294967296",
        "0, 6, at least 1",
        "7, -1, at least 1"
    })
    void aBoardThatDoesNotFitIsRefused(int width, int height, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BoardSize(width, height))
                .withMessageContaining(reason);
    }
}
