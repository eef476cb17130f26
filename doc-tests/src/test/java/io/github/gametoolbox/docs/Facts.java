package io.github.gametoolbox.docs;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Series;

/** All that a loaded game holds, and how it goes on, as text. The releases ran this same code to write the samples. */
final class Facts {
    private static final int FURTHER_MOVES = 6;

    private Facts() {}

    /** The further moves show that the dice go on as they would have. */
    static <S, M> String of(Round<S, M> loaded) {
        Round<S, M> later = loaded;
        for (int move = 0; move < FURTHER_MOVES && !later.turn().isOver(); move++) {
            later = later.play(later.turn().moves().get(0));
        }
        return fact("state", loaded.state())
                + fact("moves", loaded.moves())
                + fact("turn", loaded.turn().isOver() ? "over" : loaded.turn())
                + fact("moves left by undo", loaded.undo().moves().size())
                + fact(
                        "further moves",
                        later.moves().stream().skip(loaded.moves().size()).toList());
    }

    /** Plays the round to its end, and begins the next. */
    static <S extends GameState<S, M>, M> String of(Series<S, M> series) {
        String facts = fact("state", series.state()) + fact("moves", series.moves()) + fact("now", standing(series));
        while (!series.state().outcome().isOver()) {
            series.play(series.state().moves().get(0));
        }
        series.nextRound();
        return facts + fact("next", standing(series));
    }

    private static String standing(Series<?, ?> series) {
        ScoreCard card = series.scoreCard();
        return "round %d, the person is %s, %d won, %d drawn, %d lost"
                .formatted(series.round(), series.person(), card.wins(), card.draws(), card.losses());
    }

    private static String fact(String name, Object value) {
        String text = value.toString().stripTrailing();
        return name + (text.contains("\n") ? ":\n" : ": ") + text + "\n";
    }
}
