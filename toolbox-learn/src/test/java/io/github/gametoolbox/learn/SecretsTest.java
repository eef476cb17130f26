package io.github.gametoolbox.learn;

import static io.github.gametoolbox.ai.tabletop.Pile.STOCK;
import static io.github.gametoolbox.ai.tabletop.Pile.hand;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Pile;
import io.github.gametoolbox.ai.tabletop.Piles;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private static final Limits FEW = Limits.nodes(200);

    /** Each seat has one of the cards 1 to 9, and may swap it for the top of the stock. The higher card wins the stake. */
    private record Swap(Piles<Integer> cards, int done, int stake) implements TabletopState<Swap, Boolean> {
        static Swap deal(Dice dice, int stake) {
            Piles<Integer> stock =
                    Piles.shuffled(IntStream.rangeClosed(1, 9).boxed().toList(), 2, dice);
            return new Swap(stock.draw(1, STOCK, hand(0)).draw(1, STOCK, hand(1)), 0, stake);
        }

        int card(int seat) {
            return cards.in(hand(seat)).get(0);
        }

        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<Boolean> turn() {
            int gain = card(0) > card(1) ? stake : -stake;
            return done < 2 ? Turn.of(done, List.of(false, true)) : Turn.over(gain, -gain);
        }

        @Override
        public Swap play(Boolean swaps) {
            Pile hand = hand(done);
            return new Swap(
                    swaps ? cards.move(card(done), hand, Pile.faceDown(1)).draw(1, STOCK, hand) : cards,
                    done + 1,
                    stake);
        }

        @Override
        public Swap guess(int seat, Dice dice) {
            return new Swap(cards.guess(seat, dice), done, stake);
        }
    }

    /** They try to read the other hand and the top of the stock too. */
    private static final Features<Swap> PEEKING = (game, seat) -> new int[] {
        game.card(seat),
        game.card(1 - seat),
        game.cards.in(STOCK).get(game.cards.in(STOCK).size() - 1)
    };

    private static final Learner<Swap> LEARNER = Learner.dealt((Dice dice) -> Swap.deal(dice, 1), PEEKING);
    private static final Model<Swap> MODEL = LEARNER.train(Limits.nodes(300_000));

    private static List<Swap> dealsWith(int card) {
        return IntStream.range(0, 300)
                .mapToObj(seed -> Swap.deal(new Dice(seed), 1))
                .filter(deal -> deal.card(0) == card)
                .toList();
    }

    @Test
    void aLowCardIsSwappedAndAHighOneKeptWhateverLiesHidden() {
        Strategy<Swap, Boolean> strategy = Model.strategy(MODEL, FEW, 1);
        assertThat(dealsWith(2)).hasSizeGreaterThan(20).allMatch(strategy::choose);
        assertThat(dealsWith(7)).hasSizeGreaterThan(20).noneMatch(strategy::choose);
    }

    @Test
    void aSeatsValueDoesNotDependOnWhatItCannotSee() {
        assertThat(dealsWith(8).stream()
                        .map(deal -> MODEL.payoff(deal.play(false), 0))
                        .distinct())
                .singleElement()
                .satisfies(value -> assertThat(value).isCloseTo(0.62, within(0.15)));
        assertThat(dealsWith(8)).allMatch(deal -> MODEL.payoffs(deal)[0] == MODEL.payoff(deal, 0));
    }

    @Test
    void aModelOfADealtGameLoadsOnlyForItsRules() {
        Swap any = Swap.deal(new Dice(77), 1);
        assertThat(LEARNER.load(MODEL.save()).payoffs(any)).isEqualTo(MODEL.payoffs(any));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(MODEL.save(), PEEKING, any))
                .withMessageContaining("Learner.dealt(deal, features).load(bytes)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Learner.dealt((Dice dice) -> Swap.deal(dice, -1), PEEKING)
                        .load(MODEL.save()))
                .withMessageContaining("other rules");
    }

    /** Chance gives each seat a card, and no guess hides it. The higher one wins, once both have said that they are ready. */
    private record Open(List<Integer> moves) implements TabletopState<Open, Integer> {
        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<Integer> turn() {
            if (moves.size() == 4) {
                int first = Integer.compare(moves.get(0), moves.get(1));
                return Turn.over(first, -first);
            }
            return moves.size() < 2 ? Turn.chance(List.of(1, 2, 3)) : Turn.of(moves.size() - 2, List.of(0, 1));
        }

        @Override
        public Open play(Integer move) {
            return new Open(IntStream.rangeClosed(0, moves.size())
                    .mapToObj(i -> i < moves.size() ? moves.get(i) : move)
                    .toList());
        }

        int card(int seat) {
            return seat < moves.size() ? moves.get(seat) : 0;
        }
    }

    @Test
    void aSeatsValueRestsOnItsOwnFeaturesAlone() {
        Model<Open> model = Learner.tabletop(new Open(List.of()), (game, seat) -> new int[] {game.card(seat)})
                .train(Limits.nodes(30_000));
        assertThat(model.payoffs(new Open(List.of(3, 1, 0)))[0])
                .isEqualTo(model.payoffs(new Open(List.of(3, 3, 0)))[0])
                .isCloseTo(2 / 3.0, within(0.15));
    }

    @Test
    void rivalsWhoSeeTheSameShareOneValue() {
        Model<Open> model = Learner.tabletop(
                        new Open(List.of()), (game, seat) -> new int[] {game.card(seat), game.card(1 - seat)})
                .train(Limits.nodes(30_000));
        double[] payoffs = model.payoffs(new Open(List.of(3, 1, 0)));
        assertThat(payoffs[0]).isEqualTo(-payoffs[1]).isGreaterThan(0.8);
    }

    /** A seat may pass, or call for the hidden coin. The caller loses 1 on heads, and wins only 0.2 on tails. */
    private record Standoff(int seat, int coin, boolean isCalled) implements TabletopState<Standoff, Boolean> {
        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<Boolean> turn() {
            double gain = (seat == 0 ? 1 : -1) * (coin == 0 ? -1 : 0.2);
            return isCalled ? Turn.over(gain, -gain) : Turn.of(seat, List.of(false, true));
        }

        @Override
        public Standoff play(Boolean calls) {
            return new Standoff(calls ? seat : 1 - seat, coin, calls);
        }

        @Override
        public Standoff guess(int viewer, Dice dice) {
            return isCalled ? this : new Standoff(seat, dice.nextInt(2), false);
        }
    }

    @Test
    void twoModelsDoNotStallForEver() {
        Function<Dice, Standoff> deal = dice -> new Standoff(0, dice.nextInt(2), false);
        Model<Standoff> model = Learner.dealt(deal, (game, seat) -> new int[1]).train(Limits.nodes(200_000));
        Strategy<Standoff, Boolean> first = Model.strategy(model, Limits.depth(1), 1);
        assertThat(first.choose(deal.apply(new Dice(1)))).isFalse();
        Standing standing =
                Arena.dealt(deal).withMaxPlies(200).play(first, Model.strategy(model, Limits.depth(1), 2), 20, 1);
        assertThat(standing.unfinished()).isZero();
    }

    @Test
    void groupsAreCoveredByTheirRunsAndSets() {
        Groups suits = Groups.of(index -> index < 10 ? index % 2 : -1, 11);
        assertThat(suits.cover(suits.cells(new int[11]), 4))
                .map(window -> window.table() + " " + Arrays.toString(window.cells()))
                .containsExactly(
                        "0 [0, 2, 4, 6]",
                        "0 [2, 4, 6, 8]",
                        "0 [1, 3, 5, 7]",
                        "0 [3, 5, 7, 9]",
                        "1 [0, 1]",
                        "1 [2, 3]",
                        "1 [4, 5]",
                        "1 [6, 7]",
                        "1 [8, 9]");
    }

    @Test
    void groupsOfDifferentSizesOrBesideABoardAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LEARNER.withInterchangeable(index -> index)
                        .withBoard(3, 1)
                        .train(FEW))
                .withMessageContaining("not both");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LEARNER.withInterchangeable(index -> index / 2))
                .withMessageContaining("the 3 numbers of the features fall into groups of [2, 1]");
    }
}
