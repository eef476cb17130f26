package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.connectfour.BookMaker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes the opening book. */
@Command(name = "book", description = "Make the opening book for 7x6. A stopped run goes on from its file.")
final class BookCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The book to write or to complete.")
    private Path file = Path.of("");

    @Option(names = "--threads", paramLabel = "N", description = "Threads for each position. Default: 1.")
    private int threads = 1;

    @Option(names = "--table-mb", paramLabel = "N", description = "Megabytes for the table. Default: 512.")
    private int tableMegabytes = 512;

    @Override
    public Integer call() {
        try {
            new BookMaker(file, threads, tableMegabytes, System.err::println).run();
            return ExitCode.OK;
        } catch (IllegalArgumentException e) {
            System.err.println("Cannot make a book in " + file + ". " + e.getMessage());
        } catch (IOException e) {
            System.err.println("Cannot read or write " + file + " as a book: " + e);
        }
        return ExitCode.USAGE;
    }
}
