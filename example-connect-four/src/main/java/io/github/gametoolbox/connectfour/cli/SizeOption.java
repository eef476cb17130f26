package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.connectfour.BoardSize;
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
            if (!text.strip().matches("\\d{1,9}[xX×]\\d{1,9}")) {
                throw new TypeConversionException("A size is written as width x height, such as 7x6.");
            }
            String[] sides = text.strip().split("\\D", -1);
            try {
                return new BoardSize(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
