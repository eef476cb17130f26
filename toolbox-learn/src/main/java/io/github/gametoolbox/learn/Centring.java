package io.github.gametoolbox.learn;

import java.util.Arrays;

/**
 * Lets a row learn only how its views differ from the others. Most of a batch's pull is that all its outputs are a little too high or
 * too low. Every row would follow that, overshoot together, and never get to the small differences between moves. So a row that a
 * share p of the views pick loses that share of the whole pull, and the biases take back that share of its move. It is as if each
 * input had its mean taken off (LeCun et al., "Efficient BackProp").
 *
 * <p>A network with windows gains nothing by it, since few views share a pattern.
 */
final class Centring {

    private final Wiring wiring;
    private final Gradient gradient;
    private final float[] wholePull;
    private final float[] ofBiases;

    Centring(Wiring wiring, Gradient gradient) {
        this.wiring = wiring;
        this.gradient = gradient;
        wholePull = new float[wiring.hidden];
        ofBiases = new float[wiring.hidden];
    }

    /** Comes before the biases' pulls are cleared. */
    void begin() {
        Arrays.fill(wholePull, 0);
        Arrays.fill(ofBiases, 0);
        for (int role = 0; role < wiring.roles; role++) {
            Vectors.add(wholePull, gradient.pulls[wiring.biasRow(role)]);
        }
    }

    /** Centres the pulls on weights that so many views have picked. If all have, only rounding would be left. */
    void centre(float[] pulls, int picks) {
        float share = share(picks);
        for (int unit = 0; share > 0 && unit < pulls.length; unit++) {
            pulls[unit] = share == 1 ? 0 : pulls[unit] - share * wholePull[unit];
        }
    }

    void takeBack(float[] moves, int picks) {
        float share = share(picks);
        for (int unit = 0; share > 0 && unit < moves.length; unit++) {
            ofBiases[unit] -= share * moves[unit];
        }
    }

    void end(float[][] weights) {
        for (int role = 0; role < wiring.roles; role++) {
            Vectors.add(weights[wiring.biasRow(role)], ofBiases);
        }
    }

    private float share(int picks) {
        return wiring.windows.all().isEmpty() ? (float) picks / gradient.views() : 0;
    }
}
