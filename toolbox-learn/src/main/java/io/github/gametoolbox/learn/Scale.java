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
    float value(double payoff) {
        float value = (float) ((payoff - centre) / spread);
        return Double.isInfinite(payoff) ? Math.signum(value) * (bounded ? 1 : Tuning.OUTRIGHT_WIN) : value;
    }

    /** What a value on another scale is on this one. */
    float converted(float value, Scale other) {
        return equals(other) ? value : value(other.payoff(value));
    }

    /**
     * This scale while it fits the payoffs that play has met, and else a wider or a new one.
     *
     * @param fresh the scale that those payoffs would get from the start
     */
    Scale revised(Scale fresh, double lowest, double highest) {
        double reach = Math.max(centre - lowest, highest - centre);
        if (bounded != fresh.bounded || fresh.spread < spread / 4) {
            return fresh;
        }
        if (bounded) {
            return reach > spread * (1 + 1e-9) ? fresh : this;
        }
        return reach > spread * Tuning.HIGHEST_VALUE ? widened(reach) : this;
    }

    Scale widened(double wider) {
        return new Scale(centre, wider, false);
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
