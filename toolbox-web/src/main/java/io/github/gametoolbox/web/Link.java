package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A round as the fragment of an address. People keep links, so every later release must read each version.
 *
 * <pre>
 * game-toolbox/1/TAG/ID/SEAT/FIRST/START/SEED/MOVES/RULES/CHECK
 * game-toolbox/1/my-game/x7k2/1/0/0/0/4-0-1a/1a2b3c4d/5e6f7a8b
 * </pre>
 *
 * <p>START is the place of the round's start among those of the game. Each of the MOVES is a seat's, and gives its place among the
 * sorted {@link MoveNames names} of the legal moves. RULES is a hash of all those names, and CHECK one of the text before it. The
 * hashes are in base 16, and the other numbers in base 36.
 *
 * @param id tells apart the games that friends play; "" for a finished game that is only shown
 * @param seat from whose side the round is looked at
 * @param first the seat of the first player, so that all see the same colours
 */
record Link<S, M>(String id, int seat, int first, Round<S, M> round) {
    static final int LONGEST = 20_000;

    private static final String TITLE = "game-toolbox";
    private static final String VERSION = "1";
    private static final int PARTS = 11;
    private static final int RADIX = 36;
    private static final int DIGITS_OF_A_HASH = 8;

    Link<S, M> with(int otherSeat, Round<S, M> otherRound) {
        return new Link<>(id, otherSeat, first, otherRound);
    }

    /** The round before any seat has moved. */
    static <S, M> Round<S, M> beginningOf(Round<S, M> round) {
        Round<S, M> earlier = round;
        while (earlier.canUndo()) {
            earlier = earlier.undo();
        }
        return earlier;
    }

    /** The place of the round's start among those of the game. */
    int start(WebGame<S, M> game) {
        Round<S, M> beginning = beginningOf(round);
        return IntStream.range(0, game.games.size())
                .filter(start -> Round.of(game.games.get(start), round.seed()).equals(beginning))
                .findFirst()
                .orElse(0);
    }

    /** Throws IllegalArgumentException, with a message that is fit to show, if the round cannot be a link. */
    String text(WebGame<S, M> game) {
        boolean isOpen = round.isOpen();
        if (!isOpen && !round.turn().isOver()) {
            throw new IllegalArgumentException("A link would give away the dice or the secrets of this game.");
        }
        int start = start(game);
        Rules<S, M> rules = game.games.get(start);
        S state = rules.start(new Dice(round.seed()));
        List<String> moves = new ArrayList<>();
        int names = 0;
        for (M move : round.moves()) {
            Turn<M> turn = rules.turn(state);
            List<String> legal = MoveNames.of(turn.moves());
            String name = legal.get(turn.moves().indexOf(move));
            List<String> sorted = legal.stream().sorted().toList();
            if (!turn.isChance()) {
                moves.add(Integer.toString(sorted.indexOf(name), RADIX));
            }
            names = 31 * names + (turn.isChance() ? name : String.join("\n", sorted)).hashCode();
            state = rules.play(state, move);
        }
        String text = String.join(
                "/",
                TITLE,
                VERSION,
                game.tag,
                id,
                Integer.toString(seat, RADIX),
                Integer.toString(first, RADIX),
                Integer.toString(start, RADIX),
                Long.toString(isOpen ? 0 : round.seed(), RADIX),
                String.join("-", moves),
                hex(2 * names + (round.turn().isOver() ? 1 : 0)));
        if (text.length() + 1 + DIGITS_OF_A_HASH > LONGEST) {
            throw new IllegalArgumentException("This game is too long for a link. Download it instead.");
        }
        return text + "/" + hex(text.hashCode());
    }

    /** Throws IllegalArgumentException, with a message that is fit to show, if the text is no link to this game. */
    static <S, M> Link<S, M> read(WebGame<S, M> game, String fragment) {
        String[] parts = checkedParts(fragment);
        if (!parts[2].equals(game.tag)) {
            throw new IllegalArgumentException("The link is for another game, which is not on this page.");
        }
        int start = number(parts[6], game.games.size());
        Round<S, M> round = Round.of(game.games.get(start), Long.parseLong(parts[7], RADIX));
        for (String move : parts[8].isEmpty() ? new String[0] : parts[8].split("-", -1)) {
            List<M> legal = round.turn().moves();
            List<String> names = MoveNames.of(legal);
            round = round.play(
                    legal.get(names.indexOf(names.stream().sorted().toList().get(number(move, legal.size())))));
        }
        Link<S, M> link = new Link<>(
                parts[3],
                number(parts[4], game.rules().seats()),
                number(parts[5], game.rules().seats()),
                round);
        if (!link.text(game).split("/", -1)[9].equals(parts[9])) {
            throw ofOtherRules();
        }
        return link;
    }

    /** What follows the check is left out, since a chat program may take a full stop or a bracket for a part of the link. */
    private static String[] checkedParts(String fragment) {
        if (fragment.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "The link is longer than " + LONGEST + " characters, which is the limit.");
        }
        String[] parts = fragment.split("/", PARTS);
        if (parts.length > 2 && !parts[1].equals(VERSION)) {
            throw new IllegalArgumentException("The link is damaged, or needs a newer version of this page.");
        }
        if (parts.length < PARTS || parts[PARTS - 1].length() < DIGITS_OF_A_HASH) {
            throw new IllegalArgumentException("The link is cut off. Copy all of it, or ask for it again.");
        }
        if (!parts[PARTS - 1].startsWith(
                hex(String.join("/", Arrays.copyOf(parts, PARTS - 1)).hashCode()))) {
            throw new IllegalArgumentException("The link is damaged. Copy it anew, or ask for it again.");
        }
        return parts;
    }

    private static int number(String digits, int count) {
        int number = Integer.parseInt(digits, RADIX);
        if (number < 0 || number >= count) {
            throw ofOtherRules();
        }
        return number;
    }

    private static IllegalArgumentException ofOtherRules() {
        return new IllegalArgumentException("The link is for other rules, or another start, than this page has.");
    }

    private static String hex(int hash) {
        return Long.toHexString(1L << 32 | (hash & 0xFFFFFFFFL)).substring(1);
    }
}
