package io.github.gametoolbox.connectfour.cli;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * Decodes UTF-8, and also the curly quotes and the no-break space of Windows-1252, which only pad a word. Any other stray
 * byte could be a mistyped move or a minus sign. It becomes U+FFFD, which no moves or score may hold.
 */
final class PaddedUtf8 extends CharsetDecoder {
    private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();

    PaddedUtf8() {
        super(StandardCharsets.UTF_8, 1, 1);
        onMalformedInput(CodingErrorAction.REPLACE);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        CoderResult result = utf8.decode(in, out, false);
        while (result.isError() && out.hasRemaining()) {
            out.put(stray(in.get()));
            result = utf8.decode(in, out, false);
        }
        return result.isError() ? CoderResult.OVERFLOW : result;
    }

    private static char stray(byte code) {
        return switch (code & 0xFF) {
            case 0x84, 0x93, 0x94 -> '"';
            case 0x91, 0x92 -> '\'';
            case 0xA0 -> ' ';
            default -> '\uFFFD';
        };
    }
}
