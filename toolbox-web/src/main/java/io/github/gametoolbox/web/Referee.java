package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Session;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the page what a session shows. It never searches, so it always answers at once. */
final class Referee<S, M> {
    /** The players of a page. A second person takes the computer's place. */
    static final int PERSON = 0;

    static final int COMPUTER = 1;

    private static final ScoreCard BLANK = new ScoreCard(0, 0, 0);

    /** A stored score has the words of a save, so this finds the score in either. */
    private static final Pattern SCORE = Pattern.compile("(\\d{1,8}) won, (\\d{1,8}) drawn, (\\d{1,8}) lost");

    private static final Pattern ROUND = Pattern.compile("round (\\d{1,5}), after");

    private final WebGame<S, M> game;
    final Session<S, M> session;
    private boolean hasTwoPeople;

    /** The score against the computer while two people play, and theirs otherwise. The session has the one in use. */
    private ScoreCard resting = BLANK;

    Referee(WebGame<S, M> game, long seed) {
        this.game = game;
        session = game.session(seed);
        seat(false);
    }

    /** A second person takes the computer's seat, or gives it back. Any level will do, since another Worker thinks. */
    void seat(boolean twoPeople) {
        if (game.isForOne()) {
            return;
        }
        session.setComputer(
                COMPUTER, twoPeople ? null : game.levels().values().iterator().next());
        if (twoPeople != hasTwoPeople) {
            hasTwoPeople = twoPeople;
            ScoreCard used = session.scoreCard(PERSON);
            session.setScoreCard(PERSON, resting);
            resting = used;
        }
    }

    void resetScore() {
        session.setScoreCard(PERSON, BLANK);
    }

    /**
     * Takes up what the browser has stored, where "" stands for a text that is not there. A save that loads has the last word on
     * the score in use. One that does not still gives its round's number, and its score unless that is stored too.
     *
     * @return why the save does not load, or ""
     */
    String resume(String save, boolean twoPeople, String scoreOfOne, String scoreOfTwo) {
        seat(twoPeople);
        resting = firstScoreIn(hasTwoPeople ? scoreOfOne : scoreOfTwo);
        session.setScoreCard(PERSON, firstScoreIn((hasTwoPeople ? scoreOfTwo : scoreOfOne) + "\n" + save));
        try {
            if (!save.isEmpty()) {
                session.load(save);
            }
            return "";
        } catch (IllegalArgumentException refused) {
            Matcher round = ROUND.matcher(save);
            int number = round.find() ? Integer.parseInt(round.group(1)) : 1;
            while (session.round() < number) {
                session.nextRound();
            }
            return String.valueOf(refused.getMessage());
        }
    }

    private static ScoreCard firstScoreIn(String text) {
        Matcher score = SCORE.matcher(text);
        if (!score.find()) {
            return BLANK;
        }
        return new ScoreCard(
                Integer.parseInt(score.group(1)), Integer.parseInt(score.group(2)), Integer.parseInt(score.group(3)));
    }

    private static String words(ScoreCard card) {
        return card.wins() + " won, " + card.draws() + " drawn, " + card.losses() + " lost";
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
                .with("scoreOfOne", words(hasTwoPeople ? resting : card))
                .with("scoreOfTwo", words(hasTwoPeople ? card : resting))
                .with("round", session.round())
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
