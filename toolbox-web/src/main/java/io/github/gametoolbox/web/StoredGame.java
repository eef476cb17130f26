package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.ScoreCard;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a page stores. It is the text of {@code Series.save}, which every later release must read. A Series has two sides
 * and no dice, so this class itself adds the line with the round and the score to the text of a {@link Round}.
 */
record StoredGame(Transcript transcript, ScoreCard earlierRounds) {
    private static final Pattern PLACE =
            Pattern.compile("round ([1-9]\\d{0,8}), after (\\d{1,8}) won, (\\d{1,8}) drawn, (\\d{1,8}) lost");
    private static final Pattern SEED = Pattern.compile("seed (-?\\d+)");

    static String write(Round<?, ?> round, int number, ScoreCard earlier) {
        String place = "round " + number + ", after " + earlier.wins() + " won, " + earlier.draws() + " drawn, "
                + earlier.losses() + " lost";
        return round.save().replace("\nmoves ", "\n" + place + "\nmoves ");
    }

    /** Throws an IllegalArgumentException, as {@link Round#load} does. */
    static <S, M> StoredGame read(WebGame<S, M> game, String text) {
        Matcher place = PLACE.matcher(text);
        boolean hasPlace = place.find();
        int number = hasPlace ? count(place, 1) : 1;
        List<M> moves = game.kind.begin(game.start(number), 0).load(text).moves();

        Matcher seed = SEED.matcher(text);
        Transcript transcript = new Transcript(number, seed.find() ? Long.parseLong(seed.group(1)) : 0, 0, List.of());
        Round<S, M> round = game.replay(transcript);
        for (List<M> played = round.moves(); !played.equals(moves); played = round.moves()) {
            if (played.size() >= moves.size() || !played.equals(moves.subList(0, played.size()))) {
                throw new IllegalArgumentException("The save has a roll that its seed did not give.");
            }
            M move = moves.get(played.size());
            transcript = transcript.after(round.turn().moves().indexOf(move));
            round = round.play(move);
        }
        return new StoredGame(
                transcript,
                hasPlace ? new ScoreCard(count(place, 2), count(place, 3), count(place, 4)) : new ScoreCard(0, 0, 0));
    }

    private static int count(Matcher place, int group) {
        return Integer.parseInt(place.group(group));
    }
}
