package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Perft;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/** Speaks UCI, UAI and GTP, and plays the first legal move. Its arguments are a game and what to do instead of a move. */
public final class MockEngine<S extends GameState<S, M>, M> {
    private final Subject<S, M> subject;
    private final String fault;
    private S state;

    private MockEngine(Subject<S, M> subject, String fault) {
        this.subject = subject;
        this.fault = fault;
        state = subject.start();
    }

    public static void main(String[] args) {
        serve(BoardGame.valueOf(args[0]).subject(), args[1]);
    }

    private static <S extends GameState<S, M>, M> void serve(Subject<S, M> subject, String fault) {
        MockEngine<S, M> engine = new MockEngine<>(subject, fault);
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(line -> System.out.println(engine.answer(List.of(line.split(" ", -1)))));
    }

    private String answer(List<String> words) {
        switch (words.get(0)) {
            case "clear_board" -> state = subject.start();
            case "position" -> {
                state = subject.start();
                words.stream().skip(3).forEach(this::play);
            }
            case "play" -> {
                passIfForced(words.get(1));
                play(words.get(2));
            }
            case "genmove" -> passIfForced(words.get(1));
            default -> {}
        }
        return switch (words.get(0)) {
            case "uci", "uai" -> "id name Mock";
            case "isready" -> "readyok";
            case "go" ->
                words.get(1).equals("perft")
                        ? "Nodes searched: " + Perft.lines(state, 2)
                        : fault.equals("hang") ? "info thinking" : "info depth 1\nbestmove " + move() + " ponder a1";
            case "genmove" -> "= " + move().toUpperCase(Locale.ROOT) + "\n";
            default -> fault.equals("refuse") ? "? unknown command\n" : "=\n";
        };
    }

    private void passIfForced(String colour) {
        if (colour.equals("black") != (state.turn() == Side.FIRST)) {
            play(Subject.PASS);
        }
    }

    private String move() {
        if (fault.equals("die")) {
            System.out.println("Out of ideas");
            System.exit(1);
        }
        String move = subject.name(state.moves().get(0));
        play(move);
        return fault.equals("cheat") ? "z9" : move;
    }

    private void play(String name) {
        state = state.play(state.moves().stream()
                .filter(move -> subject.name(move).equals(name))
                .findFirst()
                .orElseThrow());
    }
}
