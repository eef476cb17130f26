package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Round;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinkTest {
    private static final WebGame<Wide, Integer> WIDE = wide(200, 1_000);

    /** Any of many numbers, for so many moves. They are listed in another order in each position. */
    private record Wide(int left, int width) implements GameState<Wide, Integer> {
        @Override
        public Side turn() {
            return left % 2 == 0 ? Side.FIRST : Side.SECOND;
        }

        @Override
        public List<Integer> moves() {
            return IntStream.range(0, width)
                    .mapToObj(move -> (move + left) % width)
                    .toList();
        }

        @Override
        public Wide play(Integer move) {
            return new Wide(left - 1, width);
        }

        @Override
        public Outcome outcome() {
            return left == 0 ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    private static WebGame<Wide, Integer> wide(int length, int width) {
        return WebGame.of(
                "a-wide", new Wide(length, width), wide -> Games.ROW, (wide, move) -> Clicks.button("" + move));
    }

    private static <S, M> Link<S, M> atRandom(WebGame<S, M> game, int moves, long seed) {
        Dice dice = new Dice(seed);
        Round<S, M> round = Round.of(game.rules(), seed);
        for (int made = 0; made < moves && !round.turn().isOver(); made++) {
            round = round.play(
                    round.turn().moves().get(dice.nextInt(round.turn().moves().size())));
        }
        return new Link<>("id", 1, 0, round);
    }

    @Test
    void twoHundredMovesOfAWideGameComeBackAndLeaveRoomForTheAddress() {
        Link<Wide, Integer> link = atRandom(WIDE, 200, 0);
        assertThat(link.text(WIDE)).hasSizeLessThan(700).matches("[a-z0-9/-]+");
        assertThat(Link.read(WIDE, link.text(WIDE))).isEqualTo(link);
    }

    @Test
    void aGameWithDiceIsALinkOnlyOnceItIsOver() {
        WebGame<Games.Race, Integer> race = Games.race(3);
        for (long seed : new long[] {0, 5, -5, Long.MIN_VALUE, Long.MAX_VALUE}) {
            assertThat(Link.read(race, atRandom(race, 99, seed).text(race))).isEqualTo(atRandom(race, 99, seed));
        }
        assertThatThrownBy(() -> atRandom(race, 1, 0).text(race)).hasMessageContaining("would give away");
        assertThat(Games.rehearse(race).toString()).contains("\"isForFriends\":false");
        assertThat(Games.rehearse(Games.nim()).toString()).contains("\"isForFriends\":true");
    }

    @Test
    void aLaterStartIsFoundEvenIfItsMovesAreTheSame() {
        WebGame<Games.Nim, Integer> nim = Games.nim().withLaterStarts(List.of(new Games.Nim(9, Side.FIRST)));
        Link<Games.Nim, Integer> link =
                new Link<>("", 0, 0, Round.of(new Games.Nim(9, Side.FIRST)).play(1));
        assertThat(Link.read(nim, link.text(nim))).isEqualTo(link);
        assertThatThrownBy(() -> Link.read(Games.nim(), link.text(nim))).hasMessageContaining("another start");
    }

    @Test
    void everyCutAndEveryChangedCharacterIsNoticed() {
        String text = atRandom(WIDE, 9, 1).text(WIDE);
        for (int at = "game-toolbox".length(); at < text.length(); at++) {
            String cut = text.substring(0, at);
            String changed = cut + (text.charAt(at) == '0' ? '1' : '0') + text.substring(at + 1);
            assertThatThrownBy(() -> Link.read(WIDE, cut)).hasMessageContaining("cut off");
            assertThatThrownBy(() -> Link.read(WIDE, changed)).hasMessageMatching("The link is (damaged|cut off).*");
        }
    }

    @Test
    void whatAChatProgramAddsIsLeftOut() {
        Link<Wide, Integer> link = atRandom(WIDE, 3, 0);
        for (String more : List.of(".", ")", ").", "]", "%3E", "/", "!?")) {
            assertThat(Link.read(WIDE, link.text(WIDE) + more)).isEqualTo(link);
        }
    }

    @Test
    void aRefusalNamesItsCause() {
        String text = atRandom(WIDE, 3, 0).text(WIDE);
        assertThatThrownBy(() -> Link.read(Games.nim(), text)).hasMessageContaining("another game");
        for (WebGame<Wide, Integer> other : List.of(wide(200, 1_001), wide(200, 2), wide(3, 1_000), wide(2, 1_000))) {
            assertThatThrownBy(() -> Link.read(other, text)).hasMessageContaining("other rules");
        }
        assertThatThrownBy(() -> Link.read(WIDE, text.replaceFirst("/1/", "/2/")))
                .hasMessageContaining("newer version");
        assertThatThrownBy(() -> Link.read(WIDE, text + "-0".repeat(10_000))).hasMessageContaining("longer than 20000");
        WebGame<Wide, Integer> endless = wide(10_000, 2);
        assertThatThrownBy(() -> atRandom(endless, 10_000, 0).text(endless))
                .hasMessageContaining("too long for a link");
    }
}
