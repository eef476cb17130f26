package io.github.gametoolbox.grid;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The elements of an array that nobody else holds. */
@SuppressWarnings("serial") // A plain list is written in its place.
final class FixedList<E extends @Nullable Object> extends ReadOnlyList<E> {
    private final @Nullable Object[] elements;

    FixedList(@Nullable Object[] elements) {
        this.elements = elements;
    }

    @Override
    public int size() {
        return elements.length;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // Whoever fills the array puts in only values of E.
    public E get(int index) {
        checkIndex(index, "elements");
        return (E) elements[index];
    }

    @Override
    public boolean contains(@Nullable Object wanted) {
        for (Object element : elements) {
            if (Objects.equals(wanted, element)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        for (int i = 0; i < elements.length; i++) {
            action.accept(get(i));
        }
    }

    @Override
    public @Nullable Object[] toArray() {
        return elements.clone();
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < elements.length;
            }

            @Override
            public E next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return get(next++);
            }
        };
    }
}
