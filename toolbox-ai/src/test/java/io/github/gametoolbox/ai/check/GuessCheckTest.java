package io.github.gametoolbox.ai.check;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GuessCheckTest {
    enum Way {
        HONEST,
        SORTS_THE_HANDS,
        SHUFFLES_ITS_OWN_HAND_IN,
        TAKES_THE_TURN,
        KEEPS_THE_ORDER,
        PEEKS_AT_ONE_CARD,
        HAS_DICE_OF_ITS_OWN,
        IGNORES_THE_DICE,
        LOSES_THE_SCORE,
        LOSES_A_CARD,
        WRITES_TO_THE_STATE,
        GIVES_NULL_AT_THE_END
    }

    /** Three seats lay a card in turn, from hands that only they see. A card scores if it beats the one before. */
    private record Cards(List<List<Integer>> hands, int seat, int last, List<Integer> scores, Way way)
            implements TabletopState<Cards, Integer> {
        private static final Random OWN_DICE = new Random(1);

        static Cards deal(Way way) {
            List<Integer> deck =
                    new Dice(7).shuffled(IntStream.range(0, 12).boxed().toList());
            return new Cards(
                    List.of(deck.subList(0, 4), deck.subList(4, 8), deck.subList(8, 12)), 0, 0, List.of(0, 0, 0), way);
        }

        @Override
        public int seats() {
            return 3;
        }

        @Override
        public Turn<Integer> turn() {
            return hands.stream().allMatch(List::isEmpty)
                    ? Turn.over(scores.get(0), scores.get(1), scores.get(2))
                    : Turn.of(seat, List.copyOf(hands.get(seat)));
        }

        @Override
        public Cards play(Integer card) {
            List<List<Integer>> left = new ArrayList<>(hands);
            left.set(seat, new ArrayList<>(hands.get(seat)));
            left.get(seat).remove(card);
            List<Integer> scored = new ArrayList<>(scores);
            scored.set(seat, scores.get(seat) + (card > last ? 1 : 0));
            return new Cards(left, (seat + 1) % 3, card, scored, way);
        }

        @Override
        public Cards guess(int viewer, Dice dice) {
            int known = way == Way.SHUFFLES_ITS_OWN_HAND_IN ? -1 : viewer;
            List<Integer> unseen = new ArrayList<>();
            IntStream.range(0, 3).filter(other -> other != known).forEach(other -> unseen.addAll(hands.get(other)));
            List<Integer> deck = shuffled(unseen, dice);
            List<List<Integer>> dealt = new ArrayList<>(hands);
            for (int other = 0; other < 3; other++) {
                if (other != known) {
                    List<Integer> top = deck.subList(0, hands.get(other).size());
                    dealt.set(other, tidied(new ArrayList<>(top), hands.get(other)));
                    top.clear();
                }
            }
            int next = way == Way.TAKES_THE_TURN && !hands.get(viewer).isEmpty() ? viewer : seat;
            List<Integer> shown = way == Way.LOSES_THE_SCORE ? List.of(0, 0, 0) : scores;
            return way == Way.GIVES_NULL_AT_THE_END && turn().isOver()
                    ? null
                    : new Cards(dealt, next, last, shown, way);
        }

        private List<Integer> shuffled(List<Integer> unseen, Dice dice) {
            int peeked = unseen.isEmpty() ? 0 : unseen.get(0);
            if (way != Way.KEEPS_THE_ORDER) {
                Collections.sort(unseen);
            }
            return switch (way) {
                case IGNORES_THE_DICE -> unseen;
                case HAS_DICE_OF_ITS_OWN -> new Dice(OWN_DICE.nextLong()).shuffled(unseen);
                case PEEKS_AT_ONE_CARD -> new Dice(dice.nextInt(1_000) + (peeked == 11 ? 1 : 0)).shuffled(unseen);
                default -> dice.shuffled(unseen);
            };
        }

        private List<Integer> tidied(List<Integer> hand, List<Integer> truth) {
            if (way == Way.SORTS_THE_HANDS) {
                Collections.sort(hand);
            } else if (way == Way.LOSES_A_CARD && hand.size() == 4) {
                hand.remove(0);
            } else if (way == Way.WRITES_TO_THE_STATE) {
                Collections.copy(truth, hand);
            }
            return hand;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HONEST", "SORTS_THE_HANDS"})
    void anHonestGuessPasses(Way way) {
        assertThatNoException().isThrownBy(() -> Checker.checkTabletop(Cards.deal(way), 40, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "SHUFFLES_ITS_OWN_HAND_IN, guess() changed what seat 0 can see. In truth seat 0 chooses from",
        "TAKES_THE_TURN, guess() changed what seat",
        "KEEPS_THE_ORDER, guess() leaks a secret to seat 0",
        "PEEKS_AT_ONE_CARD, guess() leaks a secret",
        "HAS_DICE_OF_ITS_OWN, two unequal states from the same dice",
        "IGNORES_THE_DICE, With 5000 different dice it gave one state",
        "LOSES_THE_SCORE, the true state",
        "LOSES_A_CARD, leaks a secret to seat 0",
        "WRITES_TO_THE_STATE, guess() changed the state that it was asked about",
        "GIVES_NULL_AT_THE_END, guess() gave null"
    })
    void aFaultyGuessIsFound(Way way, String problem) {
        assertThatThrownBy(() -> Checker.checkTabletop(Cards.deal(way), 20, 0))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(problem, "Moves from the start: [");
    }

    /** Chance picks a secret number, and the one seat names it to win. A guess draws the secret as it is told to. */
    private record Riddle(int secret, int named, List<Integer> weights, ToIntFunction<Dice> draw)
            implements TabletopState<Riddle, Integer> {
        static Riddle of(ToIntFunction<Dice> draw, Integer... weights) {
            return new Riddle(-1, -1, List.of(weights), draw);
        }

        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            List<Integer> numbers = IntStream.range(0, weights.size()).boxed().toList();
            if (secret < 0) {
                return Turn.chance(numbers, weights::get);
            }
            return named < 0 ? Turn.of(0, numbers) : Turn.over((named == secret ? 1.0 : 0) / weights.get(secret));
        }

        @Override
        public Riddle play(Integer number) {
            return secret < 0 ? new Riddle(number, -1, weights, draw) : new Riddle(secret, number, weights, draw);
        }

        @Override
        public Riddle guess(int seat, Dice dice) {
            return secret < 0 || named >= 0 ? this : new Riddle(draw.applyAsInt(dice), -1, weights, draw);
        }
    }

    @Test
    void aSecretThatIsAlwaysGuessedTheSameIsFound() {
        assertThatThrownBy(() -> Checker.checkTabletop(Riddle.of(dice -> 0, 1, 1)))
                .hasMessageContainingAll(
                        "never gives seat 0 the true state", "Moves from the start: [1], then guess(0");
    }

    @Test
    void aGuessThatBreaksTheRulesLaterIsShownWithItsDice() {
        assertThatThrownBy(() -> Checker.checkTabletop(Riddle.of(dice -> dice.nextInt(3), 1, 1)))
                .hasMessageMatching(
                        "(?s)turn\\(\\) threw .*: \\[\\d], then guess\\(0, new Dice\\(\\d+\\)\\), then \\[\\d]\n.*");
    }

    @Test
    void aGuessMaySeldomDrawWhatIsRare() {
        Riddle lottery = Riddle.of(dice -> Math.max(0, dice.nextInt(1_000_003) - 999_999), 1_000_000, 1, 1, 1);
        assertThatNoException().isThrownBy(() -> Checker.checkTabletop(lottery));
    }

    @Test
    void aGuessMayRuleSomethingOut() {
        assertThatNoException().isThrownBy(() -> Checker.checkTabletop(Riddle.of(dice -> dice.nextInt(2), 1, 1, 1)));
    }
}
