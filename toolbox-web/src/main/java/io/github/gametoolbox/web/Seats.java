package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * Who sits where in one round. The players keep their numbers from round to round, and their seats go round. The JavaScript knows
 * only players, each by the name of a side.
 *
 * @param people a letter for each player: {@link #PERSON}, or another for a computer
 */
record Seats(List<Style> styles, Session<?, ?> session, String people) {

    static final int MOST = 6;
    static final int NOBODY = -1;
    static final char PERSON = 'P';

    /** Skins know the first two by these names, whoever plays them. */
    private static final List<String> SIDES = List.of("person", "computer", "third", "fourth", "fifth", "sixth");

    /** A seat's own name, and its colour as CSS writes it. */
    record Style(String name, String colour) {}

    static int checked(int seat) {
        if (seat < 0 || seat >= MOST) {
            throw new IllegalArgumentException("A seat is from 0 to " + (MOST - 1) + ", but was " + seat + ".");
        }
        return seat;
    }

    int count() {
        return people.length();
    }

    int playerAt(int seat) {
        if (seat >= count()) {
            throw new IllegalStateException(
                    "The page names seat " + seat + ", but the seats go from 0 to " + (count() - 1) + ".");
        }
        return Math.floorMod(seat - session.seatOf(0), count());
    }

    boolean isPerson(int seat) {
        return seat != NOBODY && people.charAt(playerAt(seat)) == PERSON;
    }

    String side(int seat) {
        return seat == NOBODY ? "" : SIDES.get(playerAt(seat));
    }

    /** Whose turn it is or how the round has ended, and how many rounds each player has won. */
    Json results() {
        Turn<?> turn = session.current().turn();
        ScoreCard result = session.result(0);
        String ending = result.wins() > 0 ? "win" : result.losses() > 0 ? "loss" : "draw";
        List<String> winners = new ArrayList<>();
        List<Integer> wins = new ArrayList<>();
        for (int player = 0; player < count(); player++) {
            wins.add(session.scoreCard(player).wins());
            if (turn.isOver() && session.result(player).losses() == 0) {
                winners.add(SIDES.get(player));
            }
        }
        return new Json()
                .with("isOver", turn.isOver())
                .with("phase", turn.isOver() ? ending : side(turn.seat()))
                .with("winners", winners)
                .with("payoff", turn.isOver() ? turn.payoffs()[session.seatOf(0)] : "")
                .with("wins", wins)
                .with("draws", session.scoreCard(0).draws())
                .with("losses", session.scoreCard(0).losses());
    }

    /** Takes each seat's points, or none. */
    List<Json> json(List<Integer> points) {
        if (!points.isEmpty() && points.size() < count()) {
            throw new IllegalStateException("withPoints got " + points + ", but the game has " + count() + " seats.");
        }
        List<Json> players = new ArrayList<>();
        for (int player = 0; player < count(); player++) {
            int seat = session.seatOf(player);
            Json json = new Json().with("side", SIDES.get(player)).with("isPerson", people.charAt(player) == PERSON);
            if (!styles.isEmpty()) {
                json.with("name", styles.get(seat).name).with("colour", styles.get(seat).colour);
            }
            players.add(points.isEmpty() ? json : json.with("points", points.get(seat)));
        }
        return players;
    }
}
