package io.github.gametoolbox.learn;

/**
 * Turns a game's payoffs into values of about -1 to 1, whatever their unit, and back.
 *
 * @param centre the payoff whose value is 0
 * @param spread how much more is paid at a value of 1
 * @param bounded whether the game is only won, drawn or lost. A network's output is then squeezed between -1 and 1, so that
 *     advantages can add up without passing a win.
 */
record Scale(double centre, double spread, boolean bounded) {
    /** In a game of points, an outright win is worth more than any margin that random play has met. */
    private static final float OUTRIGHT_WIN = 1.5f;

    float value(double payoff) {
        float value = (float) ((payoff - centre) / spread);
        if (bounded) {
            return Math.max(-1, Math.min(1, value));
        }
        return Double.isInfinite(payoff) ? Math.signum(value) * OUTRIGHT_WIN : value;
    }

    double payoff(double value) {
        return centre + spread * value;
    }

    /** The value that a network's output stands for. */
    float valueOfOutput(float output) {
        return bounded ? squeezed(output) : output;
    }

    /** An S-curve from -1 to 1. Unlike {@code tanh}, a square root has the same bits on every platform. */
    static float squeezed(float x) {
        return x / (float) Math.sqrt(1 + x * x);
    }
}
