package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Scores;

/**
 * What a search counts margins in. Its scores are ints, so for a {@linkplain Heuristics#fineEvaluation fine evaluation} it
 * counts hundredths of a point. Past {@link #FINE_POINTS} it goes on in whole points, so that wide margins fit too.
 */
enum PointUnit {
    WHOLE(1),
    HUNDREDTHS(100);

    private static final int FINE_POINTS = 100;

    private final int parts;

    PointUnit(int parts) {
        this.parts = parts;
    }

    /** An estimate in points, as a score of the search. */
    int ofEvaluation(double points) {
        return Scores.ofEvaluation((int) Math.max(-Scores.MAX_MARGIN, Math.min(Scores.MAX_MARGIN, units(points))));
    }

    /** A proven score in whole points, as a score of the search. */
    int ofProven(int score) {
        if (this == WHOLE || Scores.isDecisive(score)) {
            return score;
        }
        double units = units(Scores.points(score));
        if (Math.abs(units) > Scores.MAX_MARGIN) {
            throw new IllegalStateException("With a fine evaluation a margin may be at most "
                    + (Scores.MAX_MARGIN - (parts - 1) * FINE_POINTS) + ", but the game has one of "
                    + Math.abs(Scores.points(score)) + ". Count points in larger units.");
        }
        return Scores.ofMargin((int) units);
    }

    /** What the search found, in whole points. A bound stays true when it is rounded, since every real margin is whole. */
    <M> Answer<M> inPoints(Answer<M> answer) {
        if (this == WHOLE || Scores.isDecisive(answer.value())) {
            return answer;
        }
        int units = Math.abs(Scores.points(answer.value()));
        int points = units <= parts * FINE_POINTS ? (units + parts / 2) / parts : units - (parts - 1) * FINE_POINTS;
        return new Answer<>(Scores.ofMargin(Integer.signum(answer.value()) * points), answer.proof(), answer.line());
    }

    private double units(double points) {
        return Math.rint(points + (parts - 1) * Math.max(-FINE_POINTS, Math.min(FINE_POINTS, points)));
    }
}
