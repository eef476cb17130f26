package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a {@link Playtest} keeps of one game.
 *
 * @param winners none if it was drawn or is unfinished
 * @param choices the number of legal moves in each turn
 * @param path tells games apart by the moves that were chosen
 * @param hadLuck whether it had dice, a deal or secrets
 */
record PlayedGame(boolean isOver, List<Integer> winners, List<Integer> choices, long path, boolean hadLuck) {

    static <S, M> PlayedGame of(Round<S, M> end) {
        List<Integer> choices = new ArrayList<>();
        long path = 0;
        for (Round.Step<S, M> step : end.steps()) {
            if (step.seat != Rules.CHANCE) {
                List<M> legal = end.rules().turn(step.before).moves();
                choices.add(legal.size());
                path = SplitMix.mix(path + 1 + legal.indexOf(step.move));
            }
        }
        List<Integer> winners = IntStream.range(0, end.seats())
                .filter(seat -> ScoreCard.of(end, seat).losses() == 0)
                .boxed()
                .collect(Collectors.toList());
        boolean isDraw = end.seats() > 1 && winners.size() == end.seats();
        return new PlayedGame(end.turn().isOver(), isDraw ? List.of() : winners, choices, path, !end.isOpen());
    }
}
