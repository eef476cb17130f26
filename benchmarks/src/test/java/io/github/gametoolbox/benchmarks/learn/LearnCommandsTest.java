package io.github.gametoolbox.benchmarks.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import picocli.CommandLine;

class LearnCommandsTest {
    @AfterEach
    void noEngineIsLeft() {
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void movesHaveTheNamesThatEnginesUse() {
        assertThat(firstMoves(BoardGame.BREAKTHROUGH.subject())).contains("a2a3", "a2b3");
        assertThat(firstMoves(BoardGame.ATAXX.subject())).contains("b6", "a7c5", "g1e1");
        assertThat(firstMoves(BoardGame.REVERSI.subject())).containsExactly("d3", "c4", "f5", "e6");
    }

    @ParameterizedTest
    @EnumSource
    void noTwoMovesShareAName(BoardGame game) {
        assertThat(firstMoves(game.subject())).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"BREAKTHROUGH, 2", "CLOBBER, 2", "ATAXX, 2", "REVERSI, 10", "HEX, 2"})
    void anEnginePlaysWholeGames(BoardGame game, int games) throws IOException {
        Trial trial = against(game, game, "none");
        trial.games = games;
        assertThat(play(trial, game.subject())).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "ATAXX, ATAXX, die, ended when it was to answer 'go nodes 10'. Its last line was 'Out of ideas'",
        "ATAXX, ATAXX, cheat, gave the illegal move 'z9' after",
        "REVERSI, REVERSI, refuse, refused 'name': ? unknown command",
        "CLOBBER, BREAKTHROUGH, none, does not play CLOBBER: it counts 484 lines"
    })
    void aFaultyEngineIsNamed(BoardGame game, BoardGame itsGame, String fault, String message) {
        assertThatThrownBy(() -> play(against(game, itsGame, fault), game.subject()))
                .isInstanceOf(BadCall.class)
                .hasMessageContaining(message);
    }

    @Test
    void anEngineThatHangsIsEnded() {
        Trial trial = against(BoardGame.ATAXX, BoardGame.ATAXX, "hang");
        trial.timeout = 1;
        assertThatThrownBy(() -> play(trial, trial.game.subject())).hasMessageContaining("took over 1 s to answer");
    }

    @Test
    void aMistakeIsFoundBeforeTheTraining(@TempDir Path folder) {
        String absent = folder.resolve("absent").resolve("file").toString();
        Map.of("--engine", "did not start", "--rival-model", "cannot load", "--save", "cannot write")
                .forEach((option, message) -> assertThatThrownBy(
                                () -> run(new LearnCommand(), "ATAXX", "--seconds=3600", option, absent))
                        .isInstanceOf(BadCall.class)
                        .hasMessageContaining(message));
    }

    @Test
    void snapshotsAreSavedAndPlayedAgain(@TempDir Path folder) throws Exception {
        String early = folder.resolve("BREAKTHROUGH-1.model").toString();
        String last = folder.resolve("BREAKTHROUGH-2.model").toString();
        Path plot = folder.resolve("plot.svg");
        run(new CurveCommand(), "BREAKTHROUGH", "--seconds=2", "--games=0", "--save=" + folder);
        run(new LearnCommand(), "BREAKTHROUGH", "--games=2", "--nodes=10", "--model", last, "--rival-model", early);
        run(
                new CurveCommand(),
                "BREAKTHROUGH",
                "--seconds=2",
                "--games=2",
                "--nodes=10",
                "--models=" + folder,
                "--plot=" + plot);
        Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(plot.toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains("against the built-in rival, 10 nodes a move");
    }

    private static void run(Callable<Integer> command, String... arguments) throws Exception {
        assertThat(CommandLine.populateCommand(command, arguments).call()).isZero();
    }

    private static Trial against(BoardGame game, BoardGame itsGame, String fault) {
        Trial trial = CommandLine.populateCommand(new Trial(), game.name(), "--games=2", "--nodes=10");
        trial.engine = Run.java(List.of(), MockEngine.class, itsGame.name(), fault);
        return trial;
    }

    private static <S extends GameState<S, M>, M> Map<String, List<Double>> play(Trial trial, Subject<S, M> subject)
            throws IOException {
        try (Entrant<S, M> rival = trial.rival(subject)) {
            return trial.play(subject, Map.of("blank", subject.learner().train(Limits.nodes(1))), rival);
        }
    }

    private static <S extends GameState<S, M>, M> List<String> firstMoves(Subject<S, M> subject) {
        return subject.start().moves().stream().map(subject::name).toList();
    }
}
