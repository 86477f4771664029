package fastloop.cli;

import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import fastloop.input.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What decides how a run goes: the frame, the seed, the first values and the scripted input. */
final class Scenario {
  @Mixin private final FrameArgument frame = new FrameArgument();

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Where Random starts. 0 by default; run draws one and prints it.")
  private @Nullable Long seed;

  @Option(
      names = "--set",
      paramLabel = "GLOBAL=VALUE",
      converter = Assignment.Parser.class,
      description = "Gives a global another first value. May be repeated.")
  private List<Assignment> assignments = new ArrayList<>();

  @Option(
      names = "--hold",
      paramLabel = "CONTROL=TICKS",
      converter = Hold.Parser.class,
      description =
          "The first player holds a control on those ticks, as in 'fire 1=10..25' or right=10."
              + " May be repeated.")
  private List<Hold> holds = new ArrayList<>();

  CompiledFrame load(List<String> watches, Terminal terminal) {
    Map<String, String> globals = new LinkedHashMap<>();
    for (Assignment assignment : assignments) {
      globals.put(assignment.global(), assignment.value());
    }
    return frame.load(watches, globals, terminal);
  }

  Optional<Long> seed() {
    return Optional.ofNullable(seed);
  }

  Game start(CompiledFrame loaded) {
    return loaded.start(seed().orElse(0L));
  }

  /** Runs the ticks from 1 to {@code last} of a game that has just started. */
  void play(Game game, long last) {
    for (long tick = 1; tick <= last; tick++) {
      game.tick(inputOn(tick));
    }
  }

  Input inputOn(long tick) {
    Input input = Input.NONE;
    for (Hold hold : holds) {
      if (hold.first() <= tick && tick <= hold.last()) {
        input = input.with(0, hold.control());
      }
    }
    return input;
  }
}
