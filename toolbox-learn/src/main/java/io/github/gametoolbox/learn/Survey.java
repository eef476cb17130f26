package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.learn.Playout.Game;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Plays some games at random, for a first idea of the game. Self-play may correct all of it. */
final class Survey<S, M> {
    /** How many plies a random game has, and how many moves there are to choose from, on average. */
    record Extent(int plies, float moves) {
        static final Extent NONE = new Extent(0, 0);
    }

    final Evidence evidence;
    final Neighbours neighbours;

    /** With the symmetries that were found. */
    Board board;

    /** For each seat, the place of each number; see {@link Facing}. */
    int[][] places;

    Extent extent = Extent.NONE;
    Identity identity = Identity.UNKNOWN;

    private final Plan<S> plan;
    private final Playout<S, M> playout;
    private final Rules<S, M> rules;
    private final int numbers;

    /** If a limit cuts the survey short, the meter stays spent, and so the training ends at its first move. */
    Survey(Plan<S> plan, Playout<S, M> playout) {
        this.plan = plan;
        this.playout = playout;
        rules = playout.rules();
        board = plan.board();
        if (rules.seats() > Outline.MOST_SEATS) {
            throw new IllegalArgumentException(
                    "A learner takes 1 to " + Outline.MOST_SEATS + " seats, but the game has " + rules.seats() + ".");
        }
        if (rules.payoffs(plan.start) != null) {
            throw new IllegalArgumentException("A learner needs a game that is still on, but got: " + plan.start);
        }
        int[] first = Viewer.numbers(plan.features, plan.start, 0, 0);
        numbers = first.length;
        if (board.cells() > numbers) {
            throw new IllegalArgumentException("A board of " + board.width + "x" + board.height + " needs "
                    + board.cells() + " numbers, but the features give " + numbers + ".");
        }
        if (board.cells() > 0 && !plan.groups.all().isEmpty()) {
            throw new IllegalArgumentException(
                    "A learner studies a board or interchangeable groups, but not both. Leave one of them out.");
        }
        evidence = new Evidence(plan, numbers);
        evidence.see(first);
        neighbours = new Neighbours(numbers);
        places = Facing.unturned(evidence.outline());
        try {
            List<Game<S>> sample = playAtRandom();
            evidence.compareSights(sample, plan.features);
            board = new Symmetries<>(plan, rules, playout.meter()).find(sample);
            places = new Facing<>(plan.features, board, sample).places(places);
            identity = new Identity(
                    Fingerprint.of(rules, plan.features, plan.start, playout.meter()),
                    Trace.of(sample, rules, plan.features, Tuning.STORED_GAMES, Tuning.STORED_PLIES));
        } catch (Meter.Spent spent) {
            board = new Board(plan.width, plan.height, List.of());
        }
        evidence.endSurvey();
    }

    /** Gives the first of the games. */
    private List<Game<S>> playAtRandom() {
        List<Game<S>> sample = new ArrayList<>();
        int positions = 0;
        IntSummaryStatistics choices = new IntSummaryStatistics();
        for (int played = 1; played <= Tuning.SURVEY_GAMES && positions < Tuning.SURVEY_POSITIONS; played++) {
            Game<S> game = playout.play(plan.nextDeal(playout.dice()), (state, turn, isRepeat) -> {
                choices.accept(turn.moves().size());
                return playout.any(state, turn);
            });
            List<View> views = views(game);
            evidence.add(game, views);
            if (positions < Tuning.SAMPLE_POSITIONS) {
                sample.add(game);
                for (int next = rules.seats(); next < views.size(); next += rules.seats()) {
                    neighbours.add(
                            views.get(next - rules.seats()).numbers(),
                            views.get(next).numbers());
                }
            }
            positions += game.length();
            extent = new Extent(positions / played, (float) choices.getAverage());
        }
        return sample;
    }

    /** What each seat saw at each ply. There are no roles yet, so the mover stands in. */
    private List<View> views(Game<S> game) {
        List<View> views = new ArrayList<>();
        for (int ply = 0; ply < game.length(); ply++) {
            S state = game.state(ply);
            for (int seat = 0; seat < rules.seats(); seat++) {
                views.add(new View(seat, rules.mover(state), Viewer.numbers(plan.features, state, seat, numbers)));
            }
        }
        return views;
    }
}
