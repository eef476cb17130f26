package io.github.gametoolbox.site;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;

/** Finds the browsers on the PATH. */
final class Programs {
    private Programs() {}

    /** The first of these. Without any the caller's tests are skipped, or fail if browser.required is set. */
    static File find(String... names) {
        for (String name : names) {
            for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
                File program = new File(folder, name);
                if (program.canExecute()) {
                    return program;
                }
            }
        }
        String reason = "Some browser tests need " + String.join(" or ", names) + " on the PATH.";
        if (Boolean.getBoolean("browser.required")) {
            throw new IllegalStateException(reason);
        }
        System.err.println(reason + " They are skipped.");
        return abort(reason);
    }
}
