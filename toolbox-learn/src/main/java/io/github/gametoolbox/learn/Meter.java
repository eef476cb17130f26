package io.github.gametoolbox.learn;

/** Pays for each call of {@code play}. */
@FunctionalInterface
interface Meter {
    /** For play, where the engine has limits of its own. */
    Meter FREE = () -> {};

    /** Unwinds a thread's training when a limit is reached. It never leaves the library. */
    final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        Spent() {
            super(null, null, false, false);
        }
    }

    /** Pays for one node, or throws {@link Spent}. */
    void spend();
}
