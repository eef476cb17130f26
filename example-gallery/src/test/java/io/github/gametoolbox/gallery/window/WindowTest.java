package io.github.gametoolbox.gallery.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Component;
import java.awt.Container;
import java.awt.GraphicsEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class WindowTest {
    private static final String START = "You are Black. Black has 2, and White 2.\nYour move.";

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private ReversiPanel game;
    private JFrame window;

    @BeforeAll
    static void needsADisplay() {
        assumeTrue(!GraphicsEnvironment.isHeadless() || Boolean.getBoolean("display.required"), "There is no display.");
    }

    @BeforeEach
    void open() throws Exception {
        game = ask(ReversiPanel::new);
        window = ask(() -> Main.open(game));
        run(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure)));
    }

    @AfterEach
    void closingLeavesNoThreadAndNothingWentWrong() throws Exception {
        run(window::dispose);
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("game-toolbox-thinker")) {
                thread.join();
            }
        }
        assertThat(ask(() -> uncaught)).isEmpty();
    }

    @Test
    void aHintCanBePlayedAndAGameGoesToItsEnd() throws Exception {
        click("Hint");
        click(await("Try ").replaceAll("(?s).*Try (\\w+)\\.", "$1"));
        String status = await("Your move");
        while (!status.matches("(?s).*(win|draw).*")) {
            click(status.contains("must pass") ? "Pass" : ask(this::firstPlayable));
            status = await("Your move|must pass|win|draw");
        }
        int black = Integer.parseInt(status.replaceAll("(?s).*has (\\d+).*", "$1"));
        int white = Integer.parseInt(status.replaceAll("(?s).*White (\\d+).*", "$1"));
        assertThat(status).endsWith(black > white ? "You win." : black < white ? "computer wins." : "a draw.");
        click("Undo");
        assertThat(await("")).containsAnyOf("Your move", "must pass");
    }

    private String firstPlayable() {
        return all(game)
                .filter(part -> part instanceof Square && part.isEnabled())
                .findFirst()
                .orElseThrow()
                .getName();
    }

    @Test
    void undoInMidThoughtNeverLetsTheOldMoveThrough() throws Exception {
        level("Hard");
        for (int trial = 0; trial < 20; trial++) {
            click("d3");
            if (trial % 5 == 0) {
                await("at depth");
            }
            click("Undo");
            assertThat(await("")).isEqualTo(START);
        }
        click("d3");
        level("Easy");
        assertThat(await("Your move")).contains("Black has 3, and White 3");
    }

    @Test
    void closingInMidThoughtDropsTheMove() throws Exception {
        level("Hard");
        run(() -> {
            find("d3", JButton.class).doClick(0);
            window.dispose();
        });
        closingLeavesNoThreadAndNothingWentWrong();
        assertThat(await("")).endsWith("Black has 4, and White 1.\nThinking...");
    }

    @Test
    void aSavedGameComesBackWithItsSidesAndABadOneChangesNothing(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("game.txt");
        click("New");
        String saved = await("Your move");
        assertThat(saved).startsWith("You are White");
        run(() -> game.save(file));
        click("New");
        assertThat(await("")).isEqualTo(START);
        run(() -> game.load(file));
        assertThat(await("")).isEqualTo(saved);

        Files.writeString(file, Files.readString(file).replace("moves 1", "moves 2"));
        run(() -> game.load(file));
        assertThat(await("")).startsWith("You are White. Black has 4").contains("cut off before move 2");
        run(() -> game.save(folder.resolve("no/such/folder")));
        assertThat(await("")).contains("Could not save");
    }

    private void click(String name) throws Exception {
        run(() -> {
            JButton button = find(name, JButton.class);
            assertThat(button.isEnabled() && button.isShowing()).as(name).isTrue();
            button.doClick(0);
        });
    }

    private void level(String name) throws Exception {
        run(() -> {
            JComboBox<?> levels = find("Level", JComboBox.class);
            levels.setSelectedItem(name);
        });
    }

    /** The status, as soon as it holds the pattern. */
    private String await(String pattern) throws Exception {
        while (true) {
            String status = ask(() -> find("Status", JTextArea.class).getText());
            if (Pattern.compile(pattern).matcher(status).find()) {
                return status;
            }
            Thread.sleep(2);
        }
    }

    private <T> T find(String name, Class<T> type) {
        return type.cast(all(game)
                .filter(part -> name.equals(part.getName()))
                .findFirst()
                .orElseThrow());
    }

    private static Stream<Component> all(Component part) {
        return part instanceof Container parent
                ? Stream.concat(
                        Stream.of(part), Stream.of(parent.getComponents()).flatMap(WindowTest::all))
                : Stream.of(part);
    }

    private static void run(Runnable task) throws Exception {
        SwingUtilities.invokeAndWait(task);
    }

    private static <T> T ask(Callable<T> question) throws Exception {
        FutureTask<T> task = new FutureTask<>(question);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
