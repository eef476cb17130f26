package io.github.gametoolbox.benchmarks.bluff;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * Small poker for two. Each seat pays 1 and gets a card, and seat 0 opens every round of betting. Before a second round a card
 * is dealt face up. A pair with it wins, and otherwise the higher rank.
 *
 * <p>A move is a letter: f folds, c checks or calls, and r bets or raises. A card is a jack, queen or king, with one suit in
 * capitals and the other in small letters.
 *
 * @param cards seat 0's card, seat 1's and the open one, as far as they are dealt
 * @param earlier the bets of the first round, once the second has begun
 * @param bets the bets of this round
 */
record Poker(Rules rules, String cards, String earlier, String bets) implements TabletopState<Poker, Character> {
    static final Poker KUHN = new Poker(new Rules("JQK", 1, 1, 1), "", "", "");

    /** As OpenSpiel's leduc_poker for two, which tells the suits apart. */
    static final Poker LEDUC = new Poker(new Rules("JQKjqk", 2, 2, 2), "", "", "");

    /**
     * What sets a variant apart.
     *
     * @param raises the most in a round, counting the first bet
     * @param raise its size in the first round; in the second it is twice that
     */
    record Rules(String deck, int rounds, int raises, int raise) {}

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<Character> turn() {
        if (bets.endsWith("f")) {
            return won(bets.length() % 2 == 0 ? 1 : -1, raises(bets) - 1);
        }
        boolean isCalled = bets.length() > 1 && bets.endsWith("c");
        if (isCalled && cards.length() > rules.rounds()) {
            return won(Integer.signum(strength(0) - strength(1)), raises(bets));
        }
        if (isCalled || cards.length() < 2) {
            return Turn.chance(deckWithout(cards));
        }
        List<Character> moves = !bets.endsWith("r")
                ? List.of('c', 'r')
                : raises(bets) < rules.raises() ? List.of('f', 'c', 'r') : List.of('f', 'c');
        return Turn.of(bets.length() % 2, moves);
    }

    @Override
    public Poker play(Character move) {
        return rules.deck().indexOf(move) >= 0
                ? new Poker(rules, cards + move, bets, "")
                : new Poker(rules, cards, earlier, bets + move);
    }

    @Override
    public Poker guess(int seat, Dice dice) {
        int other = 1 - seat;
        if (other >= cards.length() || turn().isOver()) {
            return this;
        }
        StringBuilder seen = new StringBuilder(cards).deleteCharAt(other);
        List<Character> unseen = deckWithout(seen.toString());
        char guessed = unseen.get(dice.nextInt(unseen.size()));
        return new Poker(rules, seen.insert(other, guessed).toString(), earlier, bets);
    }

    /** The winner gets what the loser has paid. The sign is 1 if seat 0 wins, and 0 for a tie. */
    private Turn<Character> won(int sign, int raisesMet) {
        int paid = 1 + rules.raise() * (raises(earlier) + raisesMet * (earlier.isEmpty() ? 1 : 2));
        return Turn.over(sign * paid, -sign * paid);
    }

    private int strength(int seat) {
        return cards.length() > 2 && rank(seat) == rank(2) ? 3 : rank(seat);
    }

    private int rank(int place) {
        return rules.deck().indexOf(cards.charAt(place)) % 3;
    }

    private List<Character> deckWithout(String gone) {
        List<Character> left = new ArrayList<>();
        for (int place = 0; place < rules.deck().length(); place++) {
            if (gone.indexOf(rules.deck().charAt(place)) < 0) {
                left.add(rules.deck().charAt(place));
            }
        }
        return left;
    }

    private static int raises(String round) {
        return round.length() - round.replace("r", "").length();
    }
}
