package io.github.gametoolbox.gallery.backgammon;

import static io.github.gametoolbox.gallery.backgammon.Board.BAR;
import static io.github.gametoolbox.gallery.backgammon.Board.OFF;

import io.github.gametoolbox.gallery.backgammon.Move.Play;
import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import io.github.gametoolbox.gallery.backgammon.Move.Step;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.News;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Backgammon on a web page. A play is made in steps, so that each checker is seen to move. */
public final class BackgammonPage implements Supplier<WebGame<Backgammon, Move>> {

    private static final List<String> SEATS = List.of("White", "Black");

    @Override
    public WebGame<Backgammon, Move> get() {
        return WebGame.tabletop("toolbox-backgammon", Backgammon.START, BackgammonPage::scene, BackgammonPage::clicks)
                .withTitle("Backgammon")
                .withRules(
                        "Race your checkers to the corner nearest to your tray, and bear them off. A lone checker can be hit. There is no cube.")
                .withSeat(SEATS.get(0), 0xfaf6ec)
                .withSeat(SEATS.get(1), 0x26242b)
                .withNews(BackgammonPage::news)
                .withLearner(Training.LEARNER, Learnt.RESOURCE);
    }

    private static Scene scene(Backgammon game) {
        Scene scene = offering(HalfPlay.of(game));
        int points = game.turn().isOver() ? (int) Math.abs(game.turn().payoffs()[0]) : 0;
        return scene.withCaption(List.of("", "", "A gammon!", "A backgammon!").get(points));
    }

    private static Scene offering(HalfPlay play) {
        Scene scene = table(play.board(), play.dice())
                .withRefusal(
                        play.board().count(play.seat(), BAR) > 0
                                ? "First enter from the bar."
                                : "The dice do not allow that.");
        for (Map.Entry<Step, HalfPlay> step : play.steps().entrySet()) {
            Clicks clicks = Clicks.at(
                    name(play.seat(), step.getKey().from()),
                    name(play.seat(), step.getKey().to()));
            HalfPlay next = step.getValue();
            Move whole = next.stepsLeft() == 0 ? next.plays().get(next.board()) : null;
            scene = whole != null ? scene.withMove(clicks, whole) : scene.withStep(clicks, () -> offering(next));
        }
        return scene;
    }

    private static Scene table(Board board, List<Integer> dice) {
        Scene scene = Scene.blank(15, 13)
                .withBackground(0x5b3d28)
                .withPicture("io/github/gametoolbox/gallery/backgammon/board.svg")
                .withSeatAtBottom(0);
        for (int point = 1; point < BAR; point++) {
            int column = point <= 12 ? 12 - point : point - 13;
            Look stack = board.count(0, point) > 0 ? checkers(board, 0, point) : checkers(board, 1, BAR - point);
            scene = scene.withPlace(
                    name(0, point), column + (column < 6 ? 1 : 2), point <= 12 ? 7.5 : 0, 1, 5.5, stack);
        }
        for (int seat = 0; seat < 2; seat++) {
            scene = scene.withPlace(name(seat, BAR), 7, seat == 0 ? 0 : 7.5, 1, 5.5, checkers(board, seat, BAR))
                    .withPlace(name(seat, OFF), 14, seat == 0 ? 7.5 : 0, 1, 5.5, checkers(board, seat, OFF));
        }
        for (int die = 0; die < dice.size(); die++) {
            scene = scene.withPlace(
                    "die " + (die + 1), 11 + 1.5 * (die - dice.size() / 2.0), 5.75, 1.5, 1.5, Look.die(dice.get(die)));
        }
        return scene;
    }

    private static Look checkers(Board board, int seat, int point) {
        return Look.piece(seat, "checker").times(board.count(seat, point));
    }

    /** Takes a point as the seat counts it. */
    private static String name(int seat, int point) {
        if (point == BAR || point == OFF) {
            return SEATS.get(seat) + (point == BAR ? "’s bar" : "’s tray");
        }
        int ofWhite = seat == 0 ? point : BAR - point;
        return "White’s " + ofWhite + ", Black’s " + (BAR - ofWhite);
    }

    /** These mark the last play and the best one. Only a pass is made by them. */
    private static Clicks clicks(Backgammon game, Move move) {
        String[] points = ((Play) move)
                .steps().stream()
                        .flatMap(step -> Stream.of(name(game.seat(), step.from()), name(game.seat(), step.to())))
                        .toArray(String[]::new);
        return points.length == 0 ? Clicks.button("Pass") : Clicks.at(points).called(move.toString());
    }

    private static News news(Backgammon before, Move move, Backgammon after) {
        if (move instanceof Roll roll) {
            return News.by(after.seat(), "rolled " + roll);
        }
        return News.by(before.seat(), ((Play) move).steps().isEmpty() ? "could not move" : "played " + move);
    }
}
