package io.github.gametoolbox.gallery.backgammon;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A roll of the dice, or what a seat does with it. */
sealed interface Move {
    /** In the opening roll each seat throws one die, and {@code first} is seat 0's. */
    record Roll(int first, int second) implements Move {
        boolean isDouble() {
            return first == second;
        }

        @Override
        public String toString() {
            return first + "-" + second;
        }
    }

    /** A step for each die that can be used. */
    record Play(List<Step> steps) implements Move {
        /** Such as {@code 13/7 8/7}. */
        @Override
        public String toString() {
            return steps.isEmpty() ? "pass" : steps.stream().map(Step::toString).collect(joining(" "));
        }
    }

    record Step(int from, int to, boolean hits) {
        /** Such as {@code 13/7}, {@code 3/off}, or {@code bar/22*} for one that hits. */
        @Override
        public String toString() {
            return (from == Board.BAR ? "bar" : from) + "/" + (to == Board.OFF ? "off" : to) + (hits ? "*" : "");
        }
    }
}
