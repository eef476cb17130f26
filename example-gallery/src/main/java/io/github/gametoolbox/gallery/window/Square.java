package io.github.gametoolbox.gallery.window;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.gallery.reversi.Reversi;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.BorderFactory;
import javax.swing.JButton;

/** One cell of the board. It is a button, so that the keyboard and screen readers reach it. */
@SuppressWarnings("serial") // It is never serialized.
final class Square extends JButton {
    private static final Color FELT = new Color(0x2E7D4F);
    private static final Color LIT = new Color(0x6DB36F);
    private static final Color LINE = new Color(0x1B4D30);

    private final int cell;
    private Color disc = FELT;

    Square(int cell) {
        this.cell = cell;
        setName(name(cell));
        setPreferredSize(new Dimension(60, 60));
        setBorder(BorderFactory.createLineBorder(LINE));
    }

    static String name(int move) {
        return move == Reversi.PASS ? "pass" : "" + (char) ('a' + move % 8) + (move / 8 + 1);
    }

    void show(Reversi state, boolean playable, boolean lit) {
        boolean black = (state.discs(Side.FIRST) >>> cell & 1) != 0;
        boolean white = (state.discs(Side.SECOND) >>> cell & 1) != 0;
        disc = black ? Color.BLACK : white ? Color.WHITE : FELT;
        getAccessibleContext().setAccessibleName(getName() + (black ? ", black" : white ? ", white" : ""));
        setBackground(lit ? LIT : FELT);
        setEnabled(playable);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics;
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(getBackground());
        pen.fillRect(0, 0, getWidth(), getHeight());
        if (isEnabled() || !disc.equals(FELT)) {
            int size = Math.min(getWidth(), getHeight()) * (isEnabled() ? 1 : 4) / 5;
            pen.setColor(!isEnabled() ? disc : isFocusOwner() ? Color.YELLOW : LINE);
            pen.fillOval((getWidth() - size) / 2, (getHeight() - size) / 2, size, size);
        }
    }
}
