package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells the page what a session shows, and does what the people ask for. It never searches, so it always answers at once. */
final class Referee<S, M> {

    private static final Pattern ROUND = Pattern.compile("round (\\d{1,5}), after");

    private final WebGame<S, M> game;
    private final int players;
    private final Device<S, M> device;
    final Session<S, M> session;
    private Seats seats;

    /** One person and several people each have their scores. The session counts for those in use, and the others rest. */
    private Scores inUse;

    private Scores resting;

    /** The scene that the person's steps have led to. */
    private @Nullable Scene draft;

    /** Counts the changes, so that a click on an earlier view can be told apart. */
    private int version;

    /** The position that is shown, as a number of the seats' moves, while the list of moves is open. */
    private @Nullable Integer shown;

    /** The seats whose people are at this screen. In a game by link, the others are not. */
    private IntPredicate isHere = seat -> true;

    Referee(WebGame<S, M> game, long seed) {
        this.game = game;
        players = game.rules().seats();
        session = game.session(seed);
        device = new Device<>(session);
        inUse = Scores.in("", players);
        resting = inUse;
        seats = game.seats(session, "");
        seat("");
    }

    /** Takes who plays, as {@link WebGame#seats} does. Any level will do for the computers, since another Worker thinks. */
    void seat(String people) {
        boolean hadCompany = hasCompany();
        String before = seats.people();
        seats = game.seats(session, people);
        for (int player = 0; player < players; player++) {
            boolean isPerson = seats.people().charAt(player) == Seats.PERSON;
            session.setComputer(
                    player, isPerson ? null : game.levels().values().iterator().next());
        }
        if (hadCompany != hasCompany()) {
            Scores used = inUse.of(session);
            use(resting);
            resting = used;
        }
        if (!before.equals(seats.people())) {
            putDeviceDown();
        }
    }

    /** A scene that is drawn for one seat may have nothing that another could click. */
    private void putDeviceDown() {
        device.putDown(game.isDrawnForASeat && hasCompany());
        shown = null;
        change(null);
    }

    boolean hasCompany() {
        return seats.people().lastIndexOf(Seats.PERSON) > 0;
    }

    String people() {
        return seats.people();
    }

    int viewer() {
        return device.viewer();
    }

    /** Shows the round from one seat, and lets only some seats move. */
    void reserve(int viewer, IntPredicate seatsHere) {
        device.handTo(seats.playerAt(viewer));
        isHere = seatsHere;
    }

    /** Makes sure that no click on a view of the other counts here. */
    void takeOverFrom(Referee<S, M> other) {
        version = Math.max(version, other.version) + 1;
    }

    /** Shows the list of moves, with the position after so many. A number past the last follows the game, and one below 0 closes it. */
    void lookBack(int moves) {
        shown = moves < 0 ? null : moves;
        change(null);
    }

    /** The round as it was at the position that is shown. */
    Round<S, M> shownRound() {
        Round<S, M> round = session.current();
        for (int moves = history().size(); shown != null && moves > shown; moves--) {
            round = round.undo();
        }
        return round;
    }

    private void use(Scores scores) {
        inUse = scores;
        scores.giveTo(session);
    }

    private void change(@Nullable Scene next) {
        draft = next;
        version++;
    }

    void resetScore() {
        use(Scores.in("", players));
    }

    /**
     * Takes up what the browser has stored, where "" stands for a text that is not there. A save that loads has the last word on
     * the score in use. One that does not still gives its round's number, and its score unless that is stored too.
     *
     * @return why the save does not load, or ""
     */
    String resume(String save, String people, String scoreOfOne, String scoreOfSeveral) {
        seat(people);
        putDeviceDown();
        resting = Scores.in(hasCompany() ? scoreOfOne : scoreOfSeveral, players);
        use(Scores.in((hasCompany() ? scoreOfSeveral : scoreOfOne) + "\n" + save, players));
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

    /** Makes a person's move or step, unless something has changed since the view in which they chose it. */
    boolean play(int seenVersion, String name) {
        if (seenVersion != version) {
            return false;
        }
        for (Choices.Choice<M> choice : look().choices(offered()).offered) {
            if (choice.name().equals(name)) {
                Supplier<Scene> next = choice.next();
                M move = choice.move();
                if (move != null) {
                    play(move);
                } else if (next != null) {
                    change(next.get());
                }
                return true;
            }
        }
        return false;
    }

    /** Makes the computer's move, unless the game has changed from the save that it saw. */
    boolean answer(String seen, String name) {
        List<M> legal = session.current().turn().moves();
        int move = MoveNames.of(legal).indexOf(name);
        if (move < 0 || !session.isComputersTurn() || !seen.equals(session.save())) {
            return false;
        }
        play(legal.get(move));
        return true;
    }

    private void play(M move) {
        session.play(move);
        change(null);
        if (players == 1 && session.current().turn().isOver()) {
            inUse = inUse.after(session.current().turn().payoffs()[0]);
        }
    }

    /** Takes back the steps of a move that is not yet made, or else the last move of a person. */
    void undo() {
        if (draft == null && canUndo()) {
            session.undo();
        }
        change(null);
    }

    private boolean canUndo() {
        return session.canUndo() && isHere.test(session.current().undo().turn().seat());
    }

    void restart() {
        while (canUndo()) {
            session.undo();
        }
        change(null);
    }

    void nextRound() {
        session.nextRound();
        putDeviceDown();
    }

    void passDevice() {
        device.passOn(seats);
        shown = null;
        change(null);
    }

    private View<S, M> look() {
        return new View<>(game, seats, device.audience(), device.viewer(), draft);
    }

    private History<S, M> history() {
        return new History<>(device.audience(), game.openMoves);
    }

    private List<M> offered() {
        Turn<M> turn = session.current().turn();
        boolean waits = turn.isOver()
                || session.isComputersTurn()
                || device.awaited() != Seats.NOBODY
                || !isHere.test(turn.seat());
        return waits ? List.of() : turn.moves();
    }

    /** The seats whose moves a review may judge, once the round is over. */
    private List<Integer> reviewed() {
        return IntStream.range(0, players)
                .filter(seat -> session.current().turn().isOver() && !device.isCovered())
                .filter(seat -> device.isPrivate() ? seat == viewer() : seats.isPerson(seat))
                .boxed()
                .toList();
    }

    Json view() {
        Integer moves = shown;
        if (moves == null || device.isCovered()) {
            return view(look(), offered(), true);
        }
        History<S, M> history = history();
        if (moves >= history.size()) {
            View<S, M> now = look();
            return view(now, offered(), true).with("history", history.json(now)).with("shown", history.size());
        }
        View<S, M> past = new View<>(game, seats, history.state(moves), history.news(moves), viewer(), null);
        List<M> legal = reviewed().contains(history.mover(moves))
                ? game.rules().turn(past.state).moves()
                : List.of();
        return view(past, legal, false).with("history", history.json(past)).with("shown", moves);
    }

    private Json view(View<S, M> view, List<M> legal, boolean isNow) {
        Choices<M> choices = view.choices(legal);
        choices.askWhereTheyClash();
        List<Choices.Choice<M>> offered = isNow ? choices.offered : List.of();
        return scores().with("save", session.save())
                .with("version", version)
                .with("people", seats.people())
                .with("round", session.round())
                .with("opens", !session.current().canUndo())
                .with("mode", players == 1 ? "alone" : hasCompany() ? "pair" : "match")
                .with("thinking", session.isComputersTurn())
                .with("canUndo", canUndo() || draft != null)
                .with("awaited", isNow ? seats.side(device.awaited()) : "")
                .with("viewer", seats.side(viewer()))
                .with("reviewed", reviewed())
                .with("isPast", !isNow)
                .with("isCovered", device.isCovered())
                .with("scene", (device.isCovered() ? cover(view.drawing.scene) : view.drawing).json())
                .with("legal", choices.moves.stream().map(Choices.Choice::json).toList())
                .with("moves", offered.stream().map(Choices.Choice::json).toList())
                .with("last", device.isCovered() ? View.noMove("") : view.lastMove())
                .with("news", device.isCovered() ? List.of() : view.news())
                .with("hasRolled", view.hasRolled());
    }

    /** The bare table. */
    private Drawing cover(Scene scene) {
        Scene bare = Scene.blank(1, 1);
        bare.background = scene.background;
        return new Drawing(bare, seats, 0);
    }

    private Json scores() {
        Double best = inUse.best();
        return seats.results()
                .with("best", best == null ? "" : best)
                .with("scoreOfOne", (hasCompany() ? resting : inUse.of(session)).toString())
                .with("scoreOfTwo", (hasCompany() ? inUse.of(session) : resting).toString());
    }
}
