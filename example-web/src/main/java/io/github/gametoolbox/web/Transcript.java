package io.github.gametoolbox.web;

import java.util.ArrayList;
import java.util.List;

/**
 * The buttons pressed in every round so far, by either side. It is all that the Workers tell each other. As text, each
 * button is a digit and a slash starts the next round: {@code 408/4/}.
 */
record Transcript(String text) {
    static final Transcript EMPTY = new Transcript("");

    Transcript after(int button) {
        return new Transcript(text + button);
    }

    Transcript nextRound() {
        return new Transcript(text + "/");
    }

    List<List<Integer>> rounds() {
        List<List<Integer>> rounds = new ArrayList<>();
        rounds.add(new ArrayList<>());
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '/') {
                rounds.add(new ArrayList<>());
            } else {
                rounds.get(rounds.size() - 1).add(text.charAt(i) - '0');
            }
        }
        return rounds;
    }

    List<Integer> thisRound() {
        return new Transcript(text.substring(text.lastIndexOf('/') + 1))
                .rounds()
                .get(0);
    }
}
