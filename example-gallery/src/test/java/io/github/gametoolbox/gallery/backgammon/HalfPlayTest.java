package io.github.gametoolbox.gallery.backgammon;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.play.Round;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HalfPlayTest {

    @Test
    void stepsLeadToEveryLegalPlayAndToNothingElse() {
        Dice dice = new Dice(1);
        for (int seed = 0; seed < 3; seed++) {
            for (Round<Backgammon, Move> round = Round.of(Backgammon.START, seed);
                    !round.turn().isOver(); ) {
                List<Move> legal = round.turn().moves();
                Set<Move> reached = new HashSet<>();
                follow(HalfPlay.of(round.state()), reached, new HashSet<>());
                assertThat(reached).containsExactlyInAnyOrderElementsOf(legal);
                round = round.play(legal.get(dice.nextInt(legal.size())));
            }
        }
    }

    private static void follow(HalfPlay play, Set<Move> reached, Set<List<?>> seen) {
        if (play.stepsLeft() == 0) {
            reached.add(play.plays().get(play.board()));
        } else if (seen.add(List.of(play.board(), play.dice()))) {
            assertThat(play.steps().values()).isNotEmpty().allSatisfy(next -> follow(next, reached, seen));
        }
    }
}
