package io.github.gametoolbox.docs;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Stand-ins for users' games. The stored saves are of these very rules and names, so none of them may change. */
final class SavedGames {
    private SavedGames() {}

    record Nim(int sticks, Side turn) implements GameState<Nim, Integer> {
        static final Nim START = new Nim(21, Side.FIRST);

        @Override
        public List<Integer> moves() {
            return List.of(1, 2, 3).subList(0, Math.min(3, sticks));
        }

        @Override
        public Nim play(Integer take) {
            return new Nim(sticks - take, turn.other());
        }

        @Override
        public Outcome outcome() {
            return sticks == 0 ? Outcome.win(turn.other()) : Outcome.ONGOING;
        }
    }

    /** A move whose text does not tell its worth. */
    record Token(String text, int worth) {
        @Override
        public String toString() {
            return text;
        }
    }

    /** Its moves need "#2", "#3" and every kind of escape. */
    record Tokens(int sum, Side turn) implements GameState<Tokens, Token> {
        static final Tokens START = new Tokens(0, Side.SECOND);

        @Override
        public List<Token> moves() {
            return List.of(
                    new Token("twin", 1),
                    new Token("twin", 10),
                    new Token("twin", 100),
                    new Token("\"a\\b\"", 1_000),
                    new Token(" ♠é\uD83C\uDFB2\t\n", 10_000),
                    new Token("", 100_000),
                    new Token("#2 \"twin\"", 1_000_000));
        }

        @Override
        public Tokens play(Token token) {
            return new Tokens(sum + token.worth(), turn.other());
        }

        @Override
        public Outcome outcome() {
            return sum >= 9_000_000 ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    /** A move that is saved by the text that Java gives a record. */
    record Step(int length, boolean isRoll) {}

    /** Three seats walk, or roll a die that favours its high faces. */
    record Race(List<Integer> places, int seat, boolean rolling) implements TabletopState<Race, Step> {
        static final Race START = new Race(List.of(0, 0, 0), 0, false);

        @Override
        public int seats() {
            return places.size();
        }

        @Override
        public Turn<Step> turn() {
            if (Collections.max(places) >= 20) {
                return Turn.over(
                        places.stream().mapToDouble(at -> at >= 20 ? 1 : 0).toArray());
            }
            return rolling
                    ? Turn.chance(List.of(new Step(1, false), new Step(2, false), new Step(5, false)), Step::length)
                    : Turn.of(seat, List.of(new Step(0, true), new Step(3, false)));
        }

        @Override
        public Race play(Step step) {
            List<Integer> next = new ArrayList<>(places);
            next.set(seat, next.get(seat) + step.length());
            return new Race(next, step.isRoll() ? seat : (seat + 1) % seats(), step.isRoll());
        }
    }

    /** One seat takes a card from either end of a shuffled row, until the row is empty. */
    record Row(List<Integer> cards, List<Integer> taken) implements TabletopState<Row, String> {
        static Row deal(Dice dice) {
            return new Row(dice.shuffled(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9)), List.of(dice.nextInt(100)));
        }

        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<String> turn() {
            return cards.isEmpty() ? Turn.over(taken.get(1)) : Turn.of(0, List.of("left", "right"));
        }

        @Override
        public Row play(String end) {
            List<Integer> rest = new ArrayList<>(cards);
            List<Integer> more = new ArrayList<>(taken);
            more.add(rest.remove(end.equals("left") ? 0 : rest.size() - 1));
            return new Row(rest, more);
        }
    }
}
