package io.github.gametoolbox.ai.internal;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Lets an engine run one search at a time, and refuses a second. */
public final class SearchGuard {
    private final AtomicBoolean searching = new AtomicBoolean();

    public void run(Runnable work) {
        run(() -> {
            work.run();
            return true;
        });
    }

    public <T> T run(Supplier<T> search) {
        if (!searching.compareAndSet(false, true)) {
            throw new IllegalStateException(
                    "This engine is already searching. Wait for that search, or build an engine for each thread.");
        }
        try {
            return search.get();
        } finally {
            searching.set(false);
        }
    }
}
