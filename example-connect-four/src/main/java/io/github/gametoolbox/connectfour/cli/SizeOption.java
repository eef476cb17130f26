package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.connectfour.BoardSize;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --size} of playing and of solving. */
final class SizeOption {
    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Converter.class,
            description = "The board, with width x (height + 1) up to 64. Default: 7x6.")
    private BoardSize size = BoardSize.STANDARD;

    BoardSize size() {
        return size;
    }

    static final class Converter implements ITypeConverter<BoardSize> {
        @Override
        public BoardSize convert(String text) {
            Matcher sides = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})").matcher(text.strip());
            if (!sides.matches()) {
                throw new TypeConversionException("A size is written as width x height, such as 7x6.");
            }
            try {
                return new BoardSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
