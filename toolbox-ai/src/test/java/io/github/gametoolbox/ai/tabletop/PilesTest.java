package io.github.gametoolbox.ai.tabletop;

import static io.github.gametoolbox.ai.tabletop.Pile.STOCK;
import static io.github.gametoolbox.ai.tabletop.Pile.hand;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PilesTest {
    private static final Pile TABLE = Pile.faceUp(0);
    private static final Pile ASIDE = Pile.faceDown(1);
    private static final List<Pile> ALL = List.of(hand(0), hand(1), hand(2), TABLE, STOCK, ASIDE);
    private static final List<String> LETTERS = List.of("a", "b", "c", "d", "e", "f");

    /** A card is picked by name, or else drawn from the top. A step from a pile to itself shows that pile to a seat. */
    private record Step(Pile from, Pile to, boolean isPicked, int seat) {
        static Step any(Piles<String> cards, Dice dice) {
            Pile from = dice.shuffled(ALL).stream()
                    .filter(pile -> !cards.in(pile).isEmpty())
                    .findFirst()
                    .orElseThrow();
            return new Step(
                    from, ALL.get(dice.nextInt(ALL.size())), from.isHand() || dice.nextInt(3) == 0, dice.nextInt(3));
        }

        Piles<String> take(Piles<String> cards, String card) {
            return from == to
                    ? cards.show(from, seat)
                    : isPicked ? cards.move(card, from, to) : cards.draw(1, from, to);
        }

        String anyCard(Piles<String> cards, Dice dice) {
            List<String> pile = cards.in(from);
            return pile.get(isPicked ? dice.nextInt(pile.size()) : pile.size() - 1);
        }

        /** All that a seat at a real table sees of it. */
        String seenBy(int viewer, Piles<String> before, String card) {
            if (from == to) {
                return viewer == seat ? before.in(from).toString() : "";
            }
            return Stream.of(from, to).anyMatch(pile -> pile == TABLE || pile == hand(viewer)) ? card : "";
        }
    }

    private static List<String> pack(long seed) {
        return seed % 2 == 0 ? LETTERS : List.of("a", "a", "a", "b", "b", "c");
    }

    private static Stream<Piles<String>> guesses(Piles<String> cards, int seat, int count) {
        return IntStream.range(0, count).mapToObj(seed -> cards.guess(seat, new Dice(seed)));
    }

    private static Piles<String> afterSomeSteps(long seed) {
        Dice dice = new Dice(seed);
        Piles<String> cards = Piles.shuffled(pack(seed), 3, dice);
        for (int steps = dice.nextInt(25); steps > 0; steps--) {
            Step step = Step.any(cards, dice);
            cards = step.take(cards, step.anyCard(cards, dice));
            List<String> held = cards.in(hand(step.seat));
            cards = dice.nextInt(4) == 0
                    ? cards.lacking(hand(step.seat), card -> !held.contains(card) && card.compareTo("c") < 0)
                    : cards;
        }
        return cards;
    }

    @Property(tries = 200, seed = "1")
    void cardsGoWherePlainListsWouldPutThem(@ForAll long seed) {
        Piles<String> cards = Piles.shuffled(pack(seed), 3, new Dice(seed));
        Map<Pile, List<String>> plain = ALL.stream().collect(Collectors.toMap(pile -> pile, pile -> new ArrayList<>()));
        new Dice(seed).shuffled(pack(seed)).forEach(card -> plain.get(STOCK).add(0, card));
        Dice dice = new Dice(~seed);
        for (int i = 0; i < 30; i++) {
            Step step = Step.any(cards, dice);
            String card = step.anyCard(cards, dice);
            cards = step.take(cards, card);
            if (step.from != step.to) {
                plain.get(step.from).remove(plain.get(step.from).lastIndexOf(card));
                plain.get(step.to).add(card);
            }
            for (Pile pile : ALL) {
                assertThat(cards.in(pile))
                        .isEqualTo(
                                pile.isHand()
                                        ? plain.get(pile).stream().sorted().toList()
                                        : plain.get(pile));
            }
        }
    }

    @Property(tries = 500, seed = "2")
    void aGuessKeepsWhatTheSeatSeesAndDependsOnNothingElse(@ForAll long seed) {
        Piles<String> cards = afterSomeSteps(seed);
        Piles<String> guess = cards.guess(0, new Dice(1));
        assertThat(guess.in(hand(0))).isEqualTo(cards.in(hand(0)));
        assertThat(guess.in(TABLE)).isEqualTo(cards.in(TABLE));
        assertThat(ALL).allSatisfy(pile -> assertThat(guess.in(pile)).hasSameSizeAs(cards.in(pile)));
        assertThat(ALL.stream().flatMap(pile -> guess.in(pile).stream()))
                .containsExactlyInAnyOrderElementsOf(pack(seed));
        assertThat(guess.seenBy(0, pile -> 1 + pile.id)).isEqualTo(cards.seenBy(0, pile -> 1 + pile.id));
        assertThat(guess.guess(0, new Dice(2))).isEqualTo(cards.guess(0, new Dice(2)));
    }

    @Property(tries = 200, seed = "3")
    void theTruthIsOneOfTheGuesses(@ForAll long seed) {
        Piles<String> cards = afterSomeSteps(seed);
        assertThat(guesses(cards, 0, 20_000).anyMatch(cards::equals)).isTrue();
    }

    /** The same steps are taken from many deals. Whatever looks the same at a real table must look the same here. */
    @Property(tries = 60, seed = "4")
    void aSeatKnowsNoMoreThanItHasSeen(@ForAll long seed) {
        Map<String, int[]> known = new HashMap<>();
        for (int deal = 0; deal < 100; deal++) {
            Dice ofSteps = new Dice(seed);
            Dice dice = new Dice(deal);
            Piles<String> cards = Piles.shuffled(pack(seed), 3, dice);
            String seen = "";
            for (int i = 0; i < 12; i++) {
                Step step = Step.any(cards, ofSteps);
                String card = step.anyCard(cards, dice);
                seen += step.seenBy(0, cards, card) + ";";
                cards = step.take(cards, card);
                int[] places = cards.seenBy(0, pile -> 1 + pile.id);
                assertThat(known.computeIfAbsent(seen, any -> places)).isEqualTo(places);
            }
        }
    }

    @Test
    void aCardThatWasTakenFaceUpStaysKnown() {
        Piles<String> start = Piles.shuffled(LETTERS, 2, new Dice(1)).draw(1, STOCK, TABLE);
        String card = start.in(TABLE).get(0);
        Piles<String> taken = start.draw(1, TABLE, hand(1)).draw(2, STOCK, hand(1));
        assertThat(guesses(taken, 0, 50)).allMatch(guess -> guess.in(hand(1)).contains(card));
        assertThat(taken.seenBy(0, pile -> pile == hand(1) ? 7 : 1)[LETTERS.indexOf(card)])
                .isEqualTo(7);

        Piles<String> mayBeGone = taken.move(card, hand(1), ASIDE);
        assertThat(guesses(mayBeGone, 0, 50))
                .noneMatch(guess -> guess.in(STOCK).contains(card))
                .anyMatch(guess -> guess.in(hand(1)).contains(card))
                .anyMatch(guess -> guess.in(ASIDE).contains(card));
    }

    @Test
    void whatAHandLacksHoldsUntilItDraws() {
        Piles<String> dealt = Piles.shuffled(LETTERS, 2, new Dice(1)).draw(2, STOCK, hand(1));
        String missing = dealt.in(STOCK).get(0);
        Piles<String> told = dealt.lacking(hand(1), missing::equals);
        assertThat(guesses(told, 0, 50)).noneMatch(guess -> guess.in(hand(1)).contains(missing));
        assertThat(guesses(told.draw(1, STOCK, hand(1)), 0, 50))
                .anyMatch(guess -> guess.in(hand(1)).contains(missing));
    }

    @Test
    void allOrdersOfUnseenCardsAreEquallyLikely() {
        List<Piles<String>> all = guesses(Piles.shuffled(LETTERS.subList(0, 4), 1, new Dice(1)), 0, 24_000)
                .toList();
        assertThat(all.stream().distinct())
                .hasSize(24)
                .allSatisfy(
                        order -> assertThat(Collections.frequency(all, order)).isBetween(880, 1_120));
    }

    @Test
    void whatCannotBeDoneIsNamed() {
        Piles<String> cards = Piles.shuffled(List.of("a"), 2, new Dice(1)).draw(1, STOCK, hand(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cards.draw(1, STOCK, TABLE))
                .withMessage("Cannot draw 1 from the stock, which has 0.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cards.draw(1, hand(0), TABLE))
                .withMessageContaining("no top card");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cards.move("b", hand(0), TABLE))
                .withMessage("b is not in hand 0, which has [a].");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cards.move("a", hand(0), hand(2)))
                .withMessageContaining("no seat 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cards.lacking(hand(0), card -> true))
                .withMessageContaining("lacks a");
        assertThatIllegalArgumentException().isThrownBy(() -> Pile.faceUp(24)).withMessageContaining("0 to 23");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Piles.shuffled(Collections.nCopies(513, "a"), 2, new Dice(1)))
                .withMessageContaining("513 cards");
    }
}
