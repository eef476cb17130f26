package io.github.gametoolbox.web;

/** Java's arithmetic, where that of TeaVM differs. {@link Wasm.Mender} puts calls of these in its place. */
final class Arithmetic {
    /** From here on every double is whole, so adding it rounds a fraction away, with ties going to the even number. */
    private static final double WHOLE = 0x1p52;

    private Arithmetic() {}

    // Wasm ends the program where these throw or overflow.

    static int divide(int a, int b) {
        return b == -1 ? -a : a / (int) notZero(b);
    }

    static long divide(long a, long b) {
        return b == -1 ? -a : a / notZero(b);
    }

    static int modulo(int a, int b) {
        return a % (int) notZero(b);
    }

    static long modulo(long a, long b) {
        return a % notZero(b);
    }

    private static long notZero(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
        return divisor;
    }

    // TeaVM rounds every half away from 0.

    static long round(double x) {
        double below = Math.floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    static int round(float x) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, round((double) x)));
    }

    static double rint(double x) {
        return Math.abs(x) < WHOLE ? Math.copySign(Math.abs(x) + WHOLE - WHOLE, x) : x;
    }
}
