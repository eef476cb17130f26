package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ArithmeticTest {
    @Property(seed = "1")
    void roundingIsThatOfJava(@ForAll long bits, @ForAll short halves) {
        double half = halves / 2.0;
        for (double x : new double[] {Double.longBitsToDouble(bits), half, Math.nextDown(half), (double) bits}) {
            assertThat(Arithmetic.round(x)).isEqualTo(Math.round(x));
            assertThat(Arithmetic.round((float) x)).isEqualTo(Math.round((float) x));
            assertThat(Double.compare(Arithmetic.rint(x), Math.rint(x))).isZero();
        }
    }

    @Property(seed = "1")
    void divisionIsThatOfJava(@ForAll int a, @ForAll long wide, @ForAll byte b) {
        if (b != 0) {
            assertThat(Arithmetic.divide(a, b)).isEqualTo(a / b);
            assertThat(Arithmetic.modulo(a, b)).isEqualTo(a % b);
            assertThat(Arithmetic.divide(wide, b)).isEqualTo(wide / b);
            assertThat(Arithmetic.modulo(wide, b)).isEqualTo(wide % b);
        }
    }

    @Example
    void aDivisorOfZeroThrows() {
        assertThatThrownBy(() -> Arithmetic.modulo(1, 0)).isInstanceOf(ArithmeticException.class);
    }
}
