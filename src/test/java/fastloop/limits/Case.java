package fastloop.limits;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game on one side of a limit, and what {@code trace} must say about it.
 *
 * @param watch for a game that works; empty for one that is refused
 * @param expected the watch's value after tick 1, or else a pattern for the error's first line
 */
record Case(String name, Game game, String watch, String expected) {
  /** Writes any other files into the folder, and gives the text of main.yaml. */
  interface Game {
    String in(Path folder) throws IOException;
  }

  static Case works(String name, Game game, String watch, String value) {
    return new Case(name, game, watch, value);
  }

  /** The place is "file:line", or the end of that. */
  static Case refused(String name, Game game, String place, String limit) {
    return new Case(name, game, "", place + ":\\d+: error: .*" + limit);
  }

  static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
  }

  void writeTo(Path folder) throws IOException {
    Files.createDirectory(folder);
    Path frame = Files.writeString(folder.resolve("main.yaml"), game.in(folder));
    Files.write(
        folder.resolve("arguments"),
        List.of(
            "trace",
            frame.toString(),
            "--ticks",
            "1",
            "--json",
            "--watch",
            watch.isEmpty() ? "1" : watch));
  }
}
