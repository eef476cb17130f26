package io.github.gametoolbox.learn;

/** What a model knows, made ready for play. It never changes, so any number of threads may use it. */
interface Judge {
    /** For the seat that looks. */
    float output(View view);

    /** How high each number may go before it counts as a lower one. */
    int[] highest();

    /** For a seat, which may be the opposite of the one that looks. */
    default float output(View view, int seat) {
        return view.seat() == seat ? output(view) : -output(view);
    }
}
