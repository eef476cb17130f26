package io.github.gametoolbox.gallery.window;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.Thinker;
import io.github.gametoolbox.gallery.reversi.Reversi;
import io.github.gametoolbox.gallery.reversi.ReversiHeuristics;
import java.awt.BorderLayout;
import java.awt.FileDialog;
import java.awt.Frame;
import java.awt.GridLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/**
 * Reversi against the computer. The {@link Series} holds the game, and the {@link Thinker} keeps the engine off Swing's
 * thread. Every change to the game goes through {@link #change}, which drops the old thinking and starts the new.
 */
@SuppressWarnings("serial") // It is never serialized.
final class ReversiPanel extends JPanel {
    private static final List<Limits> LEVELS =
            List.of(Limits.depth(1), Limits.depth(4), Limits.time(Duration.ofSeconds(2)));
    private static final Limits HINT = Limits.nodes(20_000);

    private final JTextArea status = new JTextArea(3, 0);
    private final JComboBox<String> level = new JComboBox<>(new String[] {"Easy", "Medium", "Hard"});
    private final JPanel buttons = new JPanel();
    private final List<Square> squares =
            IntStream.range(0, 64).mapToObj(Square::new).toList();

    private final Thinker thinker = new Thinker(SwingUtilities::invokeLater);
    private final Minimax<Reversi, Integer> engine = Minimax.builder(new ReversiHeuristics())
            .listener((depth, result, time) -> thinker.report(() -> say("Thinking, at depth " + depth + "...")))
            .build();

    /** Set on Swing's thread, and read on the thinker's. */
    private volatile Limits limits = LEVELS.get(0);

    private final Series<Reversi, Integer> series = new Series<>(Reversi.START, this::choose);

    private final JButton undo = button("Undo", () -> change(series::undo));
    private final JButton hint = button("Hint", this::hint);
    private final JButton pass = button("Pass", () -> play(Reversi.PASS));

    ReversiPanel() {
        super(new BorderLayout());
        button("New", () -> change(series::nextRound));
        button("Save", () -> withFile("Save", FileDialog.SAVE, this::save));
        button("Load", () -> withFile("Load", FileDialog.LOAD, this::load));
        buttons.add(level);
        level.setName("Level");
        level.setToolTipText("Level");
        level.addActionListener(event -> change(() -> limits = LEVELS.get(level.getSelectedIndex())));

        JPanel board = new JPanel(new GridLayout(8, 8));
        for (Square square : squares) {
            square.addActionListener(event -> play(squares.indexOf(square)));
            board.add(square);
        }
        status.setName("Status");
        status.setEditable(false);
        status.setLineWrap(true);
        status.setWrapStyleWord(true);
        status.setBorder(BorderFactory.createEmptyBorder(6, 8, 6, 8));
        add(buttons, BorderLayout.NORTH);
        add(board, BorderLayout.CENTER);
        add(status, BorderLayout.SOUTH);
        goOn();
    }

    /** A fresh start for each move, so that an easy level gains nothing from what a hint has found. */
    private Integer choose(Reversi state) {
        engine.forget();
        return engine.search(state, limits).move();
    }

    private void play(int move) {
        change(() -> series.play(move));
    }

    private void change(Runnable change) {
        thinker.cancel();
        try {
            change.run();
        } finally {
            goOn();
        }
    }

    private void goOn() {
        List<Integer> past = series.moves();
        show(past.isEmpty() ? Reversi.PASS : past.get(past.size() - 1));
        if (series.isComputersTurn()) {
            say("Thinking...");
            thinker.think(series::computersMove, this::play);
        } else if (series.state().outcome().isOver()) {
            say(series.state()
                    .outcome()
                    .winner()
                    .map(winner -> winner == series.person() ? "You win." : "The computer wins.")
                    .orElse("It is a draw."));
        } else {
            say(pass.isEnabled() ? "You have no move, and must pass." : "Your move.");
        }
    }

    private void hint() {
        Reversi state = series.state();
        thinker.think(() -> engine.search(state, HINT).move(), move -> {
            show(move);
            say("Try " + Square.name(move) + ".");
        });
    }

    void save(Path file) {
        try {
            series.saveTo(file);
            say("Saved.");
        } catch (IOException e) {
            say("Could not save. " + e.getMessage());
        }
    }

    void load(Path file) {
        thinker.cancel();
        try {
            series.loadFrom(file);
            goOn();
        } catch (IOException | IllegalArgumentException e) {
            goOn();
            say("Could not load. " + e.getMessage());
        }
    }

    /** Swing calls this when the window closes. */
    @Override
    public void removeNotify() {
        thinker.cancel();
        super.removeNotify();
    }

    private void show(int litCell) {
        Reversi state = series.state();
        List<Integer> moves = state.outcome().isOver() || series.isComputersTurn() ? List.of() : state.moves();
        for (int cell = 0; cell < squares.size(); cell++) {
            squares.get(cell).show(state, moves.contains(cell), cell == litCell);
        }
        undo.setEnabled(series.canUndo());
        hint.setEnabled(!moves.isEmpty());
        pass.setEnabled(moves.contains(Reversi.PASS));
    }

    private void say(String news) {
        status.setText("You are " + (series.person() == Side.FIRST ? "Black" : "White") + ". Black has "
                + Long.bitCount(series.state().discs(Side.FIRST)) + ", and White "
                + Long.bitCount(series.state().discs(Side.SECOND)) + ".\n" + news);
    }

    private JButton button(String name, Runnable action) {
        JButton button = new JButton(name);
        button.setName(name);
        button.setMnemonic(name.charAt(0));
        button.addActionListener(event -> action.run());
        buttons.add(button);
        return button;
    }

    private void withFile(String title, int mode, Consumer<Path> action) {
        Frame window = JOptionPane.getFrameForComponent(this);
        FileDialog dialog = new FileDialog(window, title, mode);
        dialog.setVisible(true);
        if (dialog.getFile() != null) {
            action.accept(Path.of(dialog.getDirectory(), dialog.getFile()));
        }
        dialog.dispose();
    }
}
