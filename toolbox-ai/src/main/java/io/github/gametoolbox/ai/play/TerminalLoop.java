package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a session's round in a terminal.
 *
 * <p>The screen shows only what all the people may see. The one exception is a person's own turn in a game with secrets:
 * if there are other people, the terminal is handed over before it and wiped after it.
 */
final class TerminalLoop<S, M> {
    private static final int EVERYBODY = -1;

    private final Terminal terminal;
    private final Session<S, M> session;
    private final SeatView<S, M> view;
    private final @Nullable Hints<S, M> hints;
    private final @Nullable Reviewer<S, M> reviewer;
    private final Commands commands;

    /** The last round that was played to its end, with the seat of player 0. */
    private @Nullable Round<S, M> ended;

    private int seatInEnded;

    /** The seat that has the terminal to itself. */
    private int reader = EVERYBODY;

    private boolean trustsEachOther;

    TerminalLoop(
            Terminal terminal,
            Session<S, M> session,
            SeatView<S, M> view,
            @Nullable Hints<S, M> hints,
            @Nullable Reviewer<S, M> reviewer,
            Commands commands) {
        this.terminal = terminal;
        this.session = session;
        this.view = view;
        this.hints = hints;
        this.reviewer = reviewer;
        this.commands = commands;
    }

    /** The prompt has no room to name every command. */
    void introduce() {
        if (terminal.isInteractive() && session.audience().size() > 0) {
            terminal.say("Type help for " + (commands.rules().isEmpty() ? "" : "the rules and ")
                    + "the commands, such as undo.");
        }
    }

    /**
     * Gives whether the round was played to its end, which is then drawn.
     *
     * @param drawsEachMove whether people see the board after their move too, and not only before it
     */
    boolean play(boolean drawsEachMove) {
        if (!session.current().canUndo()) {
            announce(0);
        }
        while (!session.current().turn().isOver()) {
            if (session.isComputersTurn()) {
                if (session.audience().size() == 0 || (drawsEachMove && session.canUndo())) {
                    drawForAll();
                }
                long start = System.nanoTime();
                M move = session.computersMove();
                terminal.pauseFrom(start);
                make(move);
            } else if (!personsTurn(session.current().turn().seat())) {
                wipe();
                return false;
            }
        }
        drawForAll();
        ended = session.current();
        seatInEnded = session.seatOf(0);
        return true;
    }

    /** For the end of a lone round, after which nothing else is asked. Piped input is left to the program. */
    void offerReview() {
        if (reviewer != null
                && terminal.isInteractive()
                && session.canUndo()
                && !session.audience().needsPrivacy()
                && "review".equalsIgnoreCase(terminal.ask("Type review to go over the game, or press Enter: "))) {
            IntStream.range(0, session.current().seats())
                    .filter(session::isPerson)
                    .forEach(seat -> {
                        terminal.say(view.seatName(seat) + ":");
                        review(reviewer, seat);
                    });
        }
    }

    /** Until the person has moved in this round, the one before is meant. */
    private void review(Reviewer<S, M> judge, int seat) {
        if (session.current().hasMoved(mover -> mover == seat)) {
            judge.tell(terminal, view, session.current(), seat);
        } else if (ended != null && !session.current().turn().isOver()) {
            judge.tell(terminal, view, ended, seatInEnded);
            terminal.say("Back to round " + session.round() + ":");
            draw(seat);
        } else {
            terminal.say("There is no move to review.");
        }
    }

    /** Asks until the round has changed, and gives whether the person stays. A move hides a command of the same name. */
    private boolean personsTurn(int seat) {
        if (reader != seat && session.audience().needsPrivacy() && !handOver(seat)) {
            return false;
        }
        draw(seat);
        Round<S, M> round = session.current();
        S seen = round.view(seat);
        List<M> moves = round.turn().moves();
        String prompt = (session.audience().size() > 1 ? view.seatName(seat) + ", your move" : "Your move") + " ("
                + view.choices(seen, moves) + (hints == null ? "; q to quit): " : "; h for a hint, q to quit): ");
        while (isUnchanged(round)) {
            String text = terminal.ask(prompt);
            if (text == null || means(text, "quit", moves)) {
                return false;
            }
            if (hints != null && means(text, "hint", moves)) {
                hints.of(seen, moves, view::name).forEach(terminal::say);
            } else if (reviewer != null && text.length() > 1 && means(text, "review", moves)) {
                review(reviewer, seat);
            } else if (text.isEmpty()) {
                terminal.say("Type a move, then Enter.");
            } else if (text.length() > Terminal.LONGEST_LINE) {
                terminal.say("That line is longer than " + Terminal.LONGEST_LINE + " characters.");
            } else {
                moveOrObey(seen, moves, text);
            }
        }
        return true;
    }

    @SuppressWarnings("ReferenceEquality") // Loading an equal round is a change too: the seats may be others.
    private boolean isUnchanged(Round<S, M> round) {
        return session.current() == round;
    }

    private boolean means(String text, String command, List<M> moves) {
        return (text.equalsIgnoreCase(command) || text.equalsIgnoreCase(command.substring(0, 1)))
                && moves.stream().noneMatch(move -> view.name(move).equalsIgnoreCase(text));
    }

    private void moveOrObey(S seen, List<M> moves, String text) {
        M move;
        try {
            move = view.parse(seen, moves, text);
            if (!moves.contains(move)) {
                throw new IllegalArgumentException("\"" + text + "\" is not a legal move now.");
            }
        } catch (RuntimeException noMove) {
            Round<S, M> before = session.current();
            String answer = commands.obey(text);
            if (answer == null && !(noMove instanceof IllegalArgumentException)) {
                throw noMove;
            }
            if (!isUnchanged(before)) {
                wipeUnlessReaderMoves();
            }
            terminal.say(answer != null ? answer : Objects.toString(noMove.getMessage(), "That is not a legal move."));
            return;
        }
        make(move);
    }

    private void make(M move) {
        int seat = session.current().turn().seat();
        boolean typed = session.isPerson(seat);
        session.play(move);
        if (typed && session.audience().needsPrivacy()) {
            // Even if all was open until now, the line that the person typed may be a secret.
            reader = seat;
        }
        boolean wiped = wipeUnlessReaderMoves();
        announce(typed && !wiped ? 1 : 0);
    }

    /** Tells the news, but for the first few items. */
    private void announce(int skipped) {
        session.audience().news(view).stream().skip(skipped).forEachOrdered(news -> {
            M move = news.move();
            if (news.seat() != Rules.CHANCE) {
                terminal.say(
                        move != null
                                ? view.announce(news.before(), news.seat(), move)
                                : view.seatName(news.seat()) + " moves.");
            } else if (move != null) {
                terminal.say(view.announceChance(news.before(), move));
            }
        });
    }

    private void drawForAll() {
        if (!session.audience().needsPrivacy()) {
            draw(session.audience().firstSeat());
        }
    }

    private void draw(int seat) {
        terminal.skipLine();
        terminal.say(view.draw(session.current().view(seat), seat, terminal.hasColour()));
        terminal.skipLine();
    }

    /** Whether the game goes on. Where the terminal would keep the secrets, it does only if the people insist. */
    private boolean handOver(int seat) {
        if (!terminal.canWipe() && !trustsEachOther) {
            terminal.say("This terminal cannot be wiped, so each of you could scroll back to the others' secrets.\n"
                    + "Use one that understands ANSI codes, or give all seats but one to computers.");
            trustsEachOther = "anyway".equalsIgnoreCase(terminal.ask("Press Enter to stop, or type anyway to play: "));
            if (!trustsEachOther) {
                return false;
            }
        }
        String answer = terminal.ask("Pass the terminal to " + view.seatName(seat) + ", then press Enter. ");
        if (answer == null || means(answer, "quit", List.of())) {
            return false;
        }
        reader = seat;
        return true;
    }

    private boolean wipeUnlessReaderMoves() {
        Round<S, M> round = session.current();
        return (round.turn().isOver() || round.turn().seat() != reader) && wipe();
    }

    /** Whether there was anything private to wipe. */
    private boolean wipe() {
        if (reader == EVERYBODY) {
            return false;
        }
        terminal.wipe();
        reader = EVERYBODY;
        return true;
    }
}
