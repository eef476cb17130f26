package io.github.gametoolbox.web.site;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM, which finds this class as a service, which class-path resources to put into the Wasm. */
public final class Resources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> reachableClasses) {
        return new String[] {"io/github/gametoolbox/connectfour/book-7x6.txt"};
    }
}
