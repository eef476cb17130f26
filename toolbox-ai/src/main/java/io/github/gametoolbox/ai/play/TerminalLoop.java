package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.save.SaveFiles;
import io.github.gametoolbox.ai.internal.save.SavePaths;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a round in a terminal, for any mix of people and computers.
 *
 * <p>The screen shows only what all the people may see. The one exception is a person's own turn in a game with secrets:
 * if there are other people, the terminal is handed over before it and wiped after it.
 */
final class TerminalLoop<S, M> {
    /** Who sits where, and the round that they play. */
    interface Sitting<S, M> {
        Round<S, M> round();

        void goOnWith(Round<S, M> round);

        boolean isPerson(int seat);

        M computersMove();

        String save();

        void load(String text);

        /** Whether the board is drawn before a computer's move too. */
        boolean isFollowedMoveByMove();
    }

    private static final int EVERYBODY = -1;

    private final Terminal terminal;
    private final SeatView<S, M> view;
    private final Sitting<S, M> sitting;
    private final String rules;
    private final @Nullable SavePaths files;
    private final Person<S, M> person;

    /** The seat that has the terminal to itself. */
    private int reader = EVERYBODY;

    TerminalLoop(
            Terminal terminal,
            SeatView<S, M> view,
            String rules,
            @Nullable Hints<S, M> hints,
            @Nullable SavePaths files,
            Sitting<S, M> sitting) {
        this.terminal = terminal;
        this.view = view;
        this.rules = rules;
        this.sitting = sitting;
        this.files = files;
        person = new Person<>(
                terminal,
                view,
                hints,
                files == null ? List.of("undo", "help") : List.of("undo", "help", "save", "load"));
    }

    /** The prompt has no room to name every command. */
    void introduce() {
        if (terminal.isInteractive() && people().findAny().isPresent()) {
            terminal.say("Type help for " + (rules.isEmpty() ? "" : "the rules and ") + "the commands, such as undo.");
        }
    }

    /** Whether the round was played to its end, which is then drawn. */
    boolean play() {
        if (!sitting.round().canUndo()) {
            announceAfter(0);
        }
        while (!sitting.round().turn().isOver()) {
            int seat = sitting.round().turn().seat();
            if (!sitting.isPerson(seat)) {
                computersTurn();
            } else if (!personsTurn(seat)) {
                wipe();
                return false;
            }
        }
        if (!needsPrivacy()) {
            draw(firstPerson());
        }
        return true;
    }

    private void computersTurn() {
        if (sitting.isFollowedMoveByMove() && !needsPrivacy()) {
            draw(firstPerson());
        }
        long start = System.nanoTime();
        M move = sitting.computersMove();
        terminal.pauseFrom(start);
        make(move);
    }

    /** Whether the person stays. */
    private boolean personsTurn(int seat) {
        if (reader != seat && needsPrivacy()) {
            String answer = terminal.ask("Pass the terminal to " + view.seatName(seat) + ", then press Enter. ");
            if (answer == null || answer.equalsIgnoreCase("q") || answer.equalsIgnoreCase("quit")) {
                return false;
            }
            reader = seat;
        }
        draw(seat);
        Round<S, M> round = sitting.round();
        S seen = round.rules().view(round.state(), seat);
        String greeting = people().count() > 1 ? view.seatName(seat) + ", your move" : "Your move";
        while (true) {
            Person.Wish<M> wish = person.ask(greeting, seen, round.turn().moves());
            if (wish instanceof Person.Play<M> play) {
                make(play.move());
                return true;
            }
            if (!(wish instanceof Person.Command<M> command)) {
                return false;
            }
            if (obey(command.word(), command.argument())) {
                return true;
            }
        }
    }

    private void make(M move) {
        Round<S, M> before = sitting.round();
        int seat = before.turn().seat();
        sitting.goOnWith(before.play(move));
        boolean typed = sitting.isPerson(seat);
        if (typed && needsPrivacy()) {
            // Even if all was open until now, the line that the person typed may be a secret.
            reader = seat;
        }
        boolean wiped = wipeUnlessReaderMoves();
        announceAfter(before.length() + (typed && !wiped ? 1 : 0));
    }

    /** Whether the command has changed the round. */
    private boolean obey(String word, String argument) {
        if (word.equals("undo") && argument.isEmpty()) {
            return undo();
        }
        if (files == null || !(word.equals("save") || word.equals("load"))) {
            person.help(rules);
            return false;
        }
        String name = SavePaths.unquoted(argument);
        if (name.isEmpty()) {
            terminal.say("Type a file's name too, as in: " + word + " game.txt");
            return false;
        }
        return word.equals("save") ? save(files, name) : load(files, name);
    }

    private boolean undo() {
        if (!sitting.round().hasMoved(sitting::isPerson)) {
            terminal.say("There is no move to undo.");
            return false;
        }
        sitting.goOnWith(sitting.round().undo(sitting::isPerson));
        wipeUnlessReaderMoves();
        terminal.say("The move is taken back.");
        return true;
    }

    private boolean save(SavePaths files, String name) {
        try {
            SaveFiles.write(files.find(name), sitting.save());
            terminal.say("Saved to " + name + ".");
        } catch (IOException | IllegalStateException e) {
            terminal.say("Could not save to " + name + ". " + e.getMessage());
        }
        return false;
    }

    private boolean load(SavePaths files, String name) {
        try {
            sitting.load(SaveFiles.read(files.find(name)));
        } catch (IOException | IllegalArgumentException e) {
            terminal.say("Could not load " + name + ". " + e.getMessage());
            return false;
        }
        wipeUnlessReaderMoves();
        terminal.say("Loaded " + name + ".");
        return true;
    }

    private void announceAfter(int count) {
        for (Round.Step<S, M> step : sitting.round().stepsAfter(count)) {
            boolean open = people().allMatch(seat -> sees(step, seat));
            if (step.seat != Rules.CHANCE) {
                terminal.say(
                        open
                                ? view.announce(seenByAll(step.before), step.seat, step.move)
                                : view.seatName(step.seat) + " moves.");
            } else if (open) {
                terminal.say(view.announceChance(seenByAll(step.before), step.move));
            }
        }
    }

    /** Each person's guess makes up what that one cannot see, so only what they all see stays true. */
    S seenByAll(S state) {
        S seen = state;
        for (int seat : people().toArray()) {
            seen = sitting.round().rules().view(seen, seat);
        }
        return seen;
    }

    private boolean sees(Round.Step<S, M> step, int seat) {
        Rules<S, M> rulebook = sitting.round().rules();
        return step.seat == seat
                || !(rulebook.hidesFrom(step.before, seat) || rulebook.hidesFrom(step.after, seat))
                || view.isSeenBy(step.before, step.move, seat);
    }

    private void draw(int seat) {
        Round<S, M> round = sitting.round();
        terminal.skipLine();
        terminal.say(view.draw(round.rules().view(round.state(), seat), seat, terminal.hasColour()));
        terminal.skipLine();
    }

    /** Whether several people share the terminal, and the position hides something from one of them. */
    private boolean needsPrivacy() {
        Round<S, M> round = sitting.round();
        return people().count() > 1 && people().anyMatch(seat -> round.rules().hidesFrom(round.state(), seat));
    }

    private boolean wipeUnlessReaderMoves() {
        Turn<M> turn = sitting.round().turn();
        return (turn.isOver() || turn.seat() != reader) && wipe();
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

    private IntStream people() {
        return IntStream.range(0, sitting.round().seats()).filter(sitting::isPerson);
    }

    private int firstPerson() {
        return people().findFirst().orElse(0);
    }
}
