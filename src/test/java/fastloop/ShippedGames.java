package fastloop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.stream.Stream;

/** The files of the games in frames/, and of those that have a folder in games/. */
public final class ShippedGames {
  private ShippedGames() {}

  public static List<Path> firstFrames() {
    return matching("{frames/*.yaml,games/*/frames/main.yaml}");
  }

  public static List<Path> frames() {
    return matching("{frames,games/*/frames}/**.yaml");
  }

  public static List<Path> tests() {
    return matching("**.test.yaml");
  }

  public static List<Path> recordings() {
    return matching("**/recording.test.yaml");
  }

  /** The games in games/ have many frames and events, so each gets fewer ticks. */
  public static int ticksForASlowCheck(Path frame) {
    return frame.startsWith("games") ? 150 : 600;
  }

  private static List<Path> matching(String glob) {
    PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
    return Stream.of("frames", "games", "tests")
        .flatMap(ShippedGames::filesIn)
        .filter(matcher::matches)
        .sorted()
        .toList();
  }

  private static Stream<Path> filesIn(String folder) {
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      return files.toList().stream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
