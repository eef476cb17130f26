package io.github.gametoolbox.gallery.window;

import java.awt.GraphicsEnvironment;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** Opens the window. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (GraphicsEnvironment.isHeadless()) {
            System.err.println("This example needs a display, and a Java that is not headless.");
            System.exit(1);
        }
        SwingUtilities.invokeLater(() -> open(new ReversiPanel()));
    }

    static JFrame open(ReversiPanel game) {
        JFrame window = new JFrame("Reversi");
        window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        window.add(game);
        window.pack();
        window.setMinimumSize(window.getSize());
        window.setLocationByPlatform(true);
        window.setVisible(true);
        return window;
    }
}
