package io.github.gametoolbox.grid;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An unmodifiable list that needs no wrapper. The JDK's wrapper serves a whole program, so the JIT cannot see through it. Like
 * that one, this list also refuses a change that would do nothing.
 */
abstract class ReadOnlyList<E extends @Nullable Object> extends AbstractList<E> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;

    final void checkIndex(int index, String elements) {
        if (index < 0 || index >= size()) {
            throw new IndexOutOfBoundsException("Index " + index + " is outside a list of " + size() + " " + elements);
        }
    }

    /** The lists that rules walk most have a copy of this, so that the JIT knows whose {@code get} it calls. */
    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < size();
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

    @Override
    public final ListIterator<E> listIterator(int index) {
        return wrapped().listIterator(index);
    }

    @Override
    public final List<E> subList(int from, int to) {
        return wrapped().subList(from, to);
    }

    private List<E> wrapped() {
        return Collections.unmodifiableList(new View<>(this));
    }

    private static final class View<E extends @Nullable Object> extends AbstractList<E> implements RandomAccess {
        private final List<E> list;

        View(List<E> list) {
            this.list = list;
        }

        @Override
        public int size() {
            return list.size();
        }

        @Override
        public E get(int index) {
            return list.get(index);
        }
    }

    @Override
    public final boolean addAll(Collection<? extends E> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public final boolean addAll(int index, Collection<? extends E> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public final boolean remove(@Nullable Object element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public final boolean removeAll(Collection<?> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public final boolean retainAll(Collection<?> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public final boolean removeIf(Predicate<? super E> filter) {
        throw new UnsupportedOperationException();
    }

    @Override
    public final void replaceAll(UnaryOperator<E> change) {
        throw new UnsupportedOperationException();
    }

    @Override
    public final void sort(@Nullable Comparator<? super E> order) {
        throw new UnsupportedOperationException();
    }

    @Override
    public final void clear() {
        throw new UnsupportedOperationException();
    }

    /** A plain list is written in this one's place, so that stored data names none of these classes. */
    final Object writeReplace() {
        return Collections.unmodifiableList(new ArrayList<>(this));
    }
}
