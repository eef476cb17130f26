package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;
import java.util.List;

/**
 * Kuhn poker. Each seat stakes 1 and gets one of the cards 1 to 3. Then it passes (p) or bets 1 more (b), where a pass after a
 * bet folds. The deal is two digits, such as "31", or empty before chance has made it.
 */
record Kuhn(String cards, String said) implements TabletopState<Kuhn, String> {
    static final Kuhn START = new Kuhn("", "");
    static final List<String> DEALS = List.of("12", "13", "21", "23", "31", "32");

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<String> turn() {
        if (cards.isEmpty()) {
            return Turn.chance(DEALS);
        }
        int higher = cards.charAt(0) > cards.charAt(1) ? 1 : -1;
        int gain = switch (said) {
            case "pp" -> higher;
            case "bb", "pbb" -> 2 * higher;
            case "bp" -> 1;
            case "pbp" -> -1;
            default -> 0;
        };
        return gain != 0 ? Turn.over(gain, -gain) : Turn.of(said.length() % 2, List.of("p", "b"));
    }

    @Override
    public Kuhn play(String move) {
        return cards.isEmpty() ? new Kuhn(move, "") : new Kuhn(cards, said + move);
    }

    @Override
    public Kuhn guess(int seat, Dice dice) {
        if (cards.isEmpty()) {
            return this;
        }
        List<String> fitting = DEALS.stream()
                .filter(deal -> deal.charAt(seat) == cards.charAt(seat))
                .toList();
        return new Kuhn(fitting.get(dice.nextInt(2)), said);
    }
}
