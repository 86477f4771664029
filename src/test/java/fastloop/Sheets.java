package fastloop;

import fastloop.lang.check.Analysis;
import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Workspace;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.InputScript;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.value.DictionaryValue;
import fastloop.runtime.value.GridValue;
import fastloop.runtime.value.Numbers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Loads and plays frames that tests write inline. */
public final class Sheets {
  private Sheets() {}

  /** A game after its tick 0. The frame must have no errors. */
  public static RunningGame play(String yaml, String... watches) {
    return compile(yaml, watches).start(0);
  }

  public static CompiledFrame compile(String yaml, String... watches) {
    Diagnostics diagnostics = new Diagnostics();
    return load(yaml, List.of(watches), diagnostics)
        .orElseThrow(() -> new AssertionError(diagnostics.render()));
  }

  /** Loads and checks one frame, and gives no warnings. */
  public static Analysis analyse(Workspace workspace, Path frame) {
    return AnalysedFrame.withProbes(workspace, frame, List.of(), new Diagnostics()).analysis();
  }

  public static Diagnostics diagnostics(String yaml) {
    Diagnostics diagnostics = new Diagnostics();
    load(yaml, List.of(), diagnostics);
    return diagnostics;
  }

  /** The watched values after so many ticks with no input, written like {@code 7, [1, 2], hi}. */
  public static String after(int ticks, String yaml, String... watches) {
    RunningGame game = play(yaml, watches);
    for (int tick = 0; tick < ticks; tick++) {
      game.tick(TickInput.NONE);
    }
    return watched(game);
  }

  /** Runs the ticks up to that count, or until the game is over. */
  public static void runTo(RunningGame game, InputScript script, long lastTick) {
    while (game.ticks() < lastTick && !game.isOver()) {
      game.tick(script.on(game.ticks() + 1));
    }
  }

  public static String watched(RunningGame game) {
    return game.watch().stream().map(Sheets::text).collect(Collectors.joining(", "));
  }

  private static String text(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(Sheets::text).toList().toString();
    }
    if (value instanceof DictionaryValue dictionary) {
      return dictionary.toMap().entrySet().stream()
          .map(it -> it.getKey() + "=" + text(it.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    } else if (value instanceof GridValue grid) {
      return text(grid.toRows());
    }
    return value instanceof Double number ? Numbers.text(number) : (String) value;
  }

  private static Optional<CompiledFrame> load(
      String yaml, List<String> watches, Diagnostics diagnostics) {
    try {
      Path folder = Files.createTempDirectory("fastloop");
      Path file = Files.writeString(folder.resolve("frame.yaml"), yaml);
      try {
        return CompiledFrame.load(file, watches, Map.of(), diagnostics);
      } finally {
        Files.delete(file);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
