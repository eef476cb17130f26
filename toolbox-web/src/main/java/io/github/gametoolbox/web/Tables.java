package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game that the browser stores, and those that lie on top of it: a second try, an opened file or a link. Each has a referee of its
 * own, so none of them touches the stored game or its score. A method that throws IllegalArgumentException has changed nothing, and its
 * message is fit to show.
 */
final class Tables<S, M> {

    /**
     * One of the games.
     *
     * @param kind "retry", "file", "link", or "" for the stored game
     * @param link what was opened, for that kind
     */
    private record Table<S, M>(
            Referee<S, M> referee,
            String kind,
            @Nullable Link<S, M> link,
            @Nullable Table<S, M> below) {}

    private final WebGame<S, M> game;
    private final Table<S, M> stored;
    private Table<S, M> top;

    Tables(WebGame<S, M> game, long seed) {
        this.game = game;
        stored = new Table<>(new Referee<>(game, seed), "", null, null);
        top = stored;
    }

    Referee<S, M> referee() {
        return top.referee;
    }

    private void turnTo(Table<S, M> table) {
        table.referee.takeOverFrom(top.referee);
        top = table;
    }

    /** Goes back to the game below. */
    void leave() {
        turnTo(top.below == null ? top : top.below);
    }

    /** Goes back to the stored game, and gives its referee. */
    Referee<S, M> leaveAll() {
        turnTo(stored);
        return stored.referee;
    }

    /** Plays on from the position that is being looked at. After a link, the computer has all seats but that of the person looking. */
    void retry() {
        Referee<S, M> from = referee();
        Referee<S, M> other = new Referee<>(game, 0);
        other.session.load(from.session.save());
        load(other.session, from.shownRound(), top.link != null ? from.viewer() : from.session.seatOf(0));
        other.seat(top.link != null ? "" : from.people());
        other.reserve(from.viewer(), seat -> true);
        turnTo(new Table<>(other, "retry", null, top));
    }

    /** The seats go round with the number of the round. */
    private void load(Session<S, M> session, Round<S, M> round, int seatOfFirst) {
        String save = round.save();
        for (session.load(save); session.seatOf(0) != seatOfFirst; session.load(save)) {
            session.nextRound();
        }
    }

    void openText(String save) {
        Referee<S, M> referee = new Referee<>(game, 0);
        referee.session.load(save);
        referee.seat(stored.referee.people());
        turnTo(new Table<>(referee, "file", null, stored));
    }

    /** Makes a link of this round, which is over. */
    void share() {
        Link<S, M> link = new Link<>(
                "",
                referee().viewer(),
                referee().session.seatOf(0),
                referee().session.current());
        turnTo(tableOf(Link.read(game, link.text(game)), top));
    }

    /** Begins a game with a friend. If people are in the middle of one, it goes on, and the friend is to move. */
    void invite(String id) {
        Round<S, M> now = referee().session.current();
        boolean goesOn = referee().hasCompany()
                && top.link == null
                && now.canUndo()
                && !now.turn().isOver();
        Round<S, M> round = goesOn ? now : Link.beginningOf(now);
        int seat = (goesOn ? round.undo() : round).turn().seat();
        Link<S, M> link = new Link<>(id, seat, goesOn ? referee().session.seatOf(0) : seat, round);
        turnTo(tableOf(Link.read(game, link.text(game)), stored));
    }

    /**
     * Opens a link, and holds it against what this browser knows of its game.
     *
     * @param knownText that game as this browser's person last had it, or ""
     * @return what the person should know, or ""
     */
    String openLink(String text, String knownText) {
        Link<S, M> link = Link.read(game, text);
        Link<S, M> known = known(knownText, link);
        List<M> old = known.round().moves();
        List<M> sent = link.round().moves();
        int same = 0;
        while (same < Math.min(old.size(), sent.size()) && old.get(same).equals(sent.get(same))) {
            same++;
        }
        boolean isOlder = same == sent.size() && same < old.size();
        turnTo(tableOf(isOlder ? link.with(link.seat(), known.round()) : link, stored));
        if (isOlder) {
            return "The game has gone on since this link was made. This is the last position that this browser knows.";
        }
        if (same < old.size()) {
            return "This link changes earlier moves: from move " + (same + 1)
                    + " on, it is not the game that this browser knows.";
        }
        Round<S, M> round = link.round();
        if (same == sent.size() && known.seat() != link.seat()) {
            return "This link was made in this browser. It shows the game from your friend's side.";
        }
        for (int move = sent.size(); move > same; move--) {
            round = round.undo();
            if (round.turn().seat() == link.seat()) {
                return "This link has moves for your side that were not made in this browser.";
            }
        }
        return "";
    }

    /** Takes up what another tab has stored of this game by link. The person keeps their seat. */
    void catchUp(String knownText) {
        Link<S, M> link = top.link;
        if (link != null) {
            turnTo(tableOf(link.with(link.seat(), known(knownText, link).round()), stored));
        }
    }

    /** A stored link that no longer fits the rules says nothing. */
    private Link<S, M> known(String text, Link<S, M> otherwise) {
        try {
            return Link.read(game, text);
        } catch (IllegalArgumentException unreadable) {
            return otherwise;
        }
    }

    private Table<S, M> tableOf(Link<S, M> link, Table<S, M> below) {
        Referee<S, M> referee = new Referee<>(game, 0);
        for (int skipped = link.start(game); skipped > 0; skipped--) {
            referee.session.nextRound();
        }
        load(referee.session, link.round(), link.first());
        referee.seat(String.valueOf(Seats.PERSON).repeat(game.rules().seats()));
        // Should dice or secrets turn up after all, there is no further link, and the game goes on at this screen.
        referee.reserve(
                link.seat(),
                seat -> !link.id().isEmpty()
                        && (seat == link.seat() || !referee.session.current().isOpen()));
        return new Table<>(referee, "link", link, below);
    }

    Json view() {
        Json view = referee().view().with("aside", top.kind);
        Link<S, M> opened = top.link;
        if (opened == null) {
            return view;
        }
        Round<S, M> round = referee().session.current();
        int next = opened.id().isEmpty()
                ? opened.seat()
                : (opened.seat() + 1) % game.rules().seats();
        Link<S, M> answer =
                opened.with(round.turn().isOver() ? next : round.turn().seat(), round);
        try {
            return view.with("linkId", opened.id())
                    .with("link", answer.text(game))
                    .with("ownLink", opened.with(opened.seat(), round).text(game));
        } catch (IllegalArgumentException none) {
            return view.with("whyNoLink", String.valueOf(none.getMessage()));
        }
    }
}
