package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Match;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelOrderTest {
    @ParameterizedTest
    @CsvSource({"EASY,BEGINNER,100", "MEDIUM,EASY,300", "HARD,MEDIUM,40"})
    void eachLevelBeatsTheOneBelowBeyondChance(Level stronger, Level weaker, int games) {
        Match match =
                new Arena<>(ConnectFour.start(BoardSize.STANDARD)).play(stronger.player(1), weaker.player(2), games, 3);
        assertThat(match.eloAtLeast()).as("%s", match).isPositive();
    }
}
