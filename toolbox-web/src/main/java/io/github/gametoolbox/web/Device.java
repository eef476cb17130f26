package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Audience;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Turn;

/**
 * Knows who is looking at the screen. Where several people have secrets from each other, it is passed on in two steps: one person
 * covers it, and the next uncovers it. So the first can still see what their move has done.
 */
final class Device<S, M> {

    private final Session<S, M> session;

    /** A player, or nobody while the screen is covered. */
    private int holder = Seats.NOBODY;

    /** Once people have begun to pass it they go on, even where nothing is secret. Otherwise nobody would know who holds it. */
    private boolean isPassed;

    Device(Session<S, M> session) {
        this.session = session;
    }

    boolean isPrivate() {
        isPassed = isPassed || session.audience().needsPrivacy();
        return isPassed;
    }

    /** The seat that the scene is drawn for. */
    int viewer() {
        return session.seatOf(Math.max(0, holder));
    }

    Audience<S, M> audience() {
        return isPrivate() && holder != Seats.NOBODY ? session.audience(holder) : session.audience();
    }

    boolean isCovered() {
        return holder == Seats.NOBODY && isPrivate();
    }

    /** The seat of the person who must take the device before play can go on, or nobody. */
    int awaited() {
        Turn<M> turn = session.current().turn();
        int seat = turn.isOver() || session.isComputersTurn() ? viewer() : turn.seat();
        return (holder == Seats.NOBODY || seat != viewer()) && isPrivate() ? seat : Seats.NOBODY;
    }

    void passOn(Seats seats) {
        int awaited = awaited();
        if (awaited != Seats.NOBODY) {
            holder = holder == Seats.NOBODY ? seats.playerAt(awaited) : Seats.NOBODY;
        }
    }

    void handTo(int player) {
        holder = player;
    }

    /** For a new round, or for other people. Takes whether it must be passed from the start. */
    void putDown(boolean mustBePassed) {
        holder = Seats.NOBODY;
        isPassed = mustBePassed;
    }
}
