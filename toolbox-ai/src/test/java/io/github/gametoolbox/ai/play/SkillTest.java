package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Kalah;
import org.junit.jupiter.api.Test;

class SkillTest {
    @Test
    void aLevelNeedsNoTypeHintsAndBeatsTheOneBelow() {
        Arena<Kalah, Integer> arena = new Arena<>(Kalah.of(6, 3)).withOpeningPlies(1);
        assertThat(arena.play(Skill.BEGINNER.player(1), Player.random(2), 40, 1).eloAtLeast())
                .isPositive();
        assertThat(arena.play(Skill.EASY.player(1), Skill.BEGINNER.player(2), 40, 1)
                        .eloAtLeast())
                .isPositive();
    }
}
