package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Session;
import java.util.List;

/** Tells the page what a session shows. It never searches, so it always answers at once. */
final class Referee<S, M> {
    /** The players of a page. A second person takes the computer's place. */
    static final int PERSON = 0;

    static final int COMPUTER = 1;

    private final WebGame<S, M> game;
    final Session<S, M> session;
    private boolean hasTwoPeople;

    Referee(WebGame<S, M> game, long seed) {
        this.game = game;
        session = game.session(seed);
        seat(false);
    }

    /** A second person takes the computer's seat, or gives it back. Any level will do, since another Worker thinks. */
    void seat(boolean twoPeople) {
        hasTwoPeople = twoPeople && !game.isForOne();
        if (!game.isForOne()) {
            session.setComputer(
                    COMPUTER,
                    twoPeople ? null : game.levels().values().iterator().next());
        }
    }

    /** Plays the move of a person or the computer, unless the game has changed from the save that they saw. */
    boolean play(String seen, String name, boolean isComputers) {
        List<M> legal = session.current().turn().moves();
        int move = MoveNames.of(legal).indexOf(name);
        if (move < 0 || isComputers != session.isComputersTurn() || !seen.equals(session.save())) {
            return false;
        }
        session.play(legal.get(move));
        return true;
    }

    Json view() {
        Round<S, M> round = session.current();
        View<S, M> view = new View<>(game, session);
        ScoreCard card = session.scoreCard(PERSON);
        List<M> offered = session.isComputersTurn() ? List.of() : round.turn().moves();
        return new Json()
                .with("save", session.save())
                .with("round", session.round())
                .with("history", round.moves().stream().map(String::valueOf).toList())
                .with("opens", !round.canUndo())
                .with("mode", game.isForOne() ? "alone" : hasTwoPeople ? "pair" : "match")
                .with("phase", phase())
                .with("thinking", session.isComputersTurn())
                .with("canUndo", session.canUndo())
                .with("scene", view.scene())
                .with("names", MoveNames.of(offered))
                .with("moves", view.clicks(offered))
                .with("last", view.lastMove())
                .with("rolls", view.rolls())
                .with("wins", card.wins())
                .with("draws", card.draws())
                .with("losses", card.losses());
    }

    private String phase() {
        if (!session.current().turn().isOver()) {
            return session.current().turn().seat() == session.seatOf(PERSON) ? "person" : "computer";
        }
        ScoreCard result = session.result(PERSON);
        return result.wins() > 0 ? "win" : result.losses() > 0 ? "loss" : "draw";
    }
}
