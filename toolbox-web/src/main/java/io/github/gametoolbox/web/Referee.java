package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.ScoreCard;
import java.util.List;

/** Keeps the rounds and the score card, and says what the page shows. It never searches, so it always answers at once. */
final class Referee<S, M> {
    private final WebGame<S, M> game;
    private final long seed;
    private Transcript transcript;
    private Round<S, M> round;
    private ScoreCard earlierRounds = new ScoreCard(0, 0, 0);
    private boolean hasTwoPeople;

    Referee(WebGame<S, M> game, long seed) {
        this.game = game;
        this.seed = seed;
        transcript = Transcript.first(seed);
        round = game.replay(transcript);
    }

    /** A second person takes the computer's seat, or gives it back. */
    void seat(boolean twoPeople) {
        hasTwoPeople = twoPeople && seats() == 2;
    }

    /** Plays a person's move, unless the game has changed since they saw it. */
    boolean play(Transcript seen, int move) {
        return !isComputersTurn() && playIfLegal(seen, move);
    }

    /** Plays the computer's move, unless the game has changed since the computer was asked for it. */
    boolean answer(Transcript asked, int move) {
        return isComputersTurn() && playIfLegal(asked, move);
    }

    /** Takes back a person's last move, and the computer's moves after it. */
    void undo() {
        if (canUndo()) {
            do {
                round = round.undo();
                transcript = transcript.undo();
            } while (isComputersTurn());
        }
    }

    void newRound() {
        earlierRounds = scoreCard();
        transcript = transcript.nextRound(seed + transcript.round());
        round = game.replay(transcript);
    }

    String save() {
        return StoredGame.write(round, transcript.round(), earlierRounds);
    }

    /** Throws an IllegalArgumentException that is fit to show if the text does not load. Nothing changes then. */
    void load(String text) {
        StoredGame stored = StoredGame.read(game, text);
        transcript = stored.transcript();
        earlierRounds = stored.earlierRounds();
        round = game.replay(transcript);
    }

    Json view() {
        View<S, M> view = new View<>(game, round, person());
        ScoreCard card = scoreCard();
        return new Json()
                .with("transcript", transcript.text())
                .with("round", transcript.round())
                .with("played", transcript.moves().size())
                .with("mode", seats() == 1 ? "alone" : hasTwoPeople ? "pair" : "match")
                .with("phase", phase())
                .with("thinking", isComputersTurn())
                .with("canUndo", canUndo())
                .with("scene", view.scene())
                .with("moves", round.turn().isOver() || isComputersTurn() ? List.of() : view.moves())
                .with("last", view.lastMove())
                .with("rolls", view.rolls())
                .with("wins", card.wins())
                .with("draws", card.draws())
                .with("losses", card.losses());
    }

    private boolean playIfLegal(Transcript seen, int move) {
        List<M> legal = round.turn().isOver() ? List.of() : round.turn().moves();
        if (!seen.equals(transcript) || move < 0 || move >= legal.size()) {
            return false;
        }
        round = round.play(legal.get(move));
        transcript = transcript.after(move);
        return true;
    }

    private int seats() {
        return game.kind.seats(round.state());
    }

    /** The person's seat. As in a Series, they open the first round, and from then on the two swap. */
    private int person() {
        Round<S, M> start = game.kind.begin(game.start(transcript.round()), transcript.dice());
        int opener = start.turn().isOver() ? 0 : start.turn().seat();
        return transcript.personOpens() || seats() == 1 ? opener : 1 - opener;
    }

    private boolean isComputersTurn() {
        return !hasTwoPeople && !round.turn().isOver() && round.turn().seat() != person();
    }

    private boolean canUndo() {
        int person = person();
        for (Round<S, M> earlier = round; earlier.canUndo(); ) {
            earlier = earlier.undo();
            if (hasTwoPeople || earlier.turn().seat() == person) {
                return true;
            }
        }
        return false;
    }

    private String phase() {
        int person = person();
        if (!round.turn().isOver()) {
            return round.turn().seat() == person ? "person" : "computer";
        }
        double own = round.turn().payoff(person);
        if (seats() == 1) {
            return own > 0 ? "win" : "loss";
        }
        double other = round.turn().payoff(1 - person);
        return own > other ? "win" : own < other ? "loss" : "draw";
    }

    private ScoreCard scoreCard() {
        String phase = phase();
        return new ScoreCard(
                earlierRounds.wins() + (phase.equals("win") ? 1 : 0),
                earlierRounds.draws() + (phase.equals("draw") ? 1 : 0),
                earlierRounds.losses() + (phase.equals("loss") ? 1 : 0));
    }
}
