package app;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.ScoreCard;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import org.jspecify.annotations.NullMarked;

/** Prints all the values in the given files. It names few of their types, so only the keep rules hold the others. */
@NullMarked
public final class Loader {
    public static void main(String[] files) throws IOException, ClassNotFoundException {
        for (String file : files) {
            try (InputStream bytes = new FileInputStream(file);
                    ObjectInputStream in = new ObjectInputStream(bytes)) {
                while (bytes.available() > 0) {
                    System.out.println(describe(in.readObject()));
                }
            }
        }
    }

    private static Object describe(Object value) {
        if (value instanceof String save) {
            StringBuilder sticks = new StringBuilder();
            for (Round<Nim, Nim.Move> round = Round.of(Nim.START).load(save); round.canUndo(); round = round.undo()) {
                sticks.append(round.state().sticks()).append(' ');
            }
            return sticks;
        }
        if (value instanceof Dice dice) {
            return dice.nextInt(1_000_000);
        }
        if (value instanceof ScoreCard card) {
            return card.wins() + " " + card.draws() + " " + card.losses();
        }
        return value == Outcome.ONGOING ? "Outcome.ONGOING itself" : value;
    }
}
