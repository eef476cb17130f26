package io.github.gametoolbox.ai.play;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a designer wants to know of a game: whether it is fair, how long it takes, and how much there is to choose from. It comes from
 * {@link Arena#playtest}, in which one player has every seat and no opening is random.
 *
 * <p>A seat wins if nobody gets more and somebody gets less, so partners both win. If all get the same, it is a draw. In a game for
 * one, a payoff above 0 wins. In a game without dice or secrets, the intervals count games with the same moves only once.
 */
public final class Playtest {

    private final PlaytestCounts counts;

    Playtest(PlaytestCounts counts) {
        this.counts = counts;
    }

    /**
     * Says how often a seat won.
     *
     * @param seat the seat; {@code Side.FIRST} has seat 0
     * @return a share from 0 to 1, with its interval
     * @throws IllegalArgumentException if there is no such seat
     */
    public Figure wins(int seat) {
        if (seat < 0 || seat >= counts.seats()) {
            throw new IllegalArgumentException(
                    "There is no seat " + seat + ". The seats go from 0 to " + (counts.seats() - 1) + ".");
        }
        return counts.wins(seat);
    }

    /** {@return the share of the games that were drawn} */
    public Figure draws() {
        return counts.draws();
    }

    /** {@return the share of the games that were stopped at the arena's limit of plies} They are neither won nor drawn. */
    public Figure unfinished() {
        return counts.unfinished();
    }

    /** {@return how many moves the seats made in a game} Those of chance do not count. */
    public Figure moves() {
        return counts.moves();
    }

    /** {@return how many legal moves there were in a turn} */
    public Figure choices() {
        return counts.choices();
    }

    /**
     * Gives the value of {@link #wins}.
     *
     * @param seat the seat
     * @return a share from 0 to 1
     */
    public double winShare(int seat) {
        return wins(seat).value();
    }

    /** {@return the value of {@link #draws}} */
    public double drawShare() {
        return draws().value();
    }

    /** {@return the value of {@link #moves}} */
    public double meanMoves() {
        return moves().value();
    }

    /**
     * {@return the share of its games that the player won against itself with a quarter of the nodes} It had each seat in turn, and
     * seats that tied shared the win. Where skill does not matter, this is 1/2, or 1/n with n seats. It is empty unless the playtest
     * was given nodes.
     */
    public Optional<Figure> skill() {
        return counts.skill();
    }

    /**
     * Says whether a change of rules made a real difference. The more figures are compared, the sooner one differs by luck. So this
     * asks more of each than {@link Figure#differsFrom} does.
     *
     * @param earlier the playtest before the change, with the same kind of player
     * @return a sentence for each figure that luck does not explain, and one that says so if that is true of no seat's wins
     * @throws IllegalArgumentException if the games have different numbers of seats
     */
    public String comparedWith(Playtest earlier) {
        return new PlaytestWords(counts).comparedWith(earlier.counts);
    }

    /**
     * Writes the report as a web page with plots, which needs no other file.
     *
     * @param file such as {@code playtest.html}; it is replaced if it exists
     * @throws IOException if it cannot be written
     */
    public void writePage(Path file) throws IOException {
        Files.write(file, new PlaytestPage(counts).html().getBytes(StandardCharsets.UTF_8));
    }

    /** {@return a few plain sentences, each on a line of its own} */
    @Override
    public String toString() {
        return String.join("\n", new PlaytestWords(counts).sentences());
    }
}
