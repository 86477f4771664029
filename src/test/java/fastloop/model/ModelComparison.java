package fastloop.model;

import fastloop.Sheets;
import fastloop.lang.check.Analysis;
import fastloop.lang.frame.Frame;
import fastloop.lang.frame.FrameLoader;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.script.Event;
import fastloop.lang.script.Script;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Workspace;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs one sheet in the model and in the compiled game, and compares them after every tick. */
final class ModelComparison {
  /** How a trial ended. */
  enum Ending {
    AGREED,
    BOTH_FAILED,
    TOO_BIG,
    INVALID,
    DIFFERED
  }

  /** What happened, and how much of the sheet it took in. */
  record Result(Ending ending, String detail, int tick, long actions, long ran, long created) {}

  private final Script script;
  private final CompiledFrame compiled;
  private final Model model;
  private final long seed;
  private RunningGame game;
  private int tick;

  private ModelComparison(Frame frame, Script script, CompiledFrame compiled, long seed) {
    this.script = script;
    this.compiled = compiled;
    this.seed = seed;
    model = new Model(frame, script, seed);
  }

  static Result run(Path folder, String yaml, long seed, int ticks) {
    Path file = folder.resolve("frame.yaml");
    try {
      Files.writeString(file, yaml);
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
    Analysis analysis = Sheets.analyse(new Workspace(), file);
    Diagnostics diagnostics = analysis.diagnostics();
    Optional<Script> script = analysis.script();
    if (script.isEmpty()) {
      return new Result(Ending.INVALID, diagnostics.render(), 0, 0, 0, 0);
    }
    CompiledFrame compiled;
    try {
      compiled = CompiledFrame.load(file, List.of(), Map.of(), diagnostics).orElseThrow();
    } catch (RuntimeException | LinkageError crash) {
      return new Result(Ending.DIFFERED, describe(crash), 0, 0, 0, 0);
    }
    Frame frame = FrameLoader.load(new Workspace(), file, diagnostics).orElseThrow();
    return new ModelComparison(frame, script.get(), compiled, seed).play(ticks);
  }

  private Result play(int ticks) {
    Random keys = new Random(seed);
    long held = 0;
    for (; tick <= ticks; tick++) {
      held ^= keys.nextInt(1 << 8);
      TickInput input = new TickInput(held);
      RunFault expected = null;
      try {
        if (tick == 0) {
          model.start();
        } else {
          model.tick(input);
        }
      } catch (RunFault fault) {
        expected = fault;
      } catch (WorkLimit.Exhausted exhausted) {
        return result(Ending.TOO_BIG, "");
      }
      try {
        if (tick == 0) {
          game = compiled.start(seed);
        } else {
          game.tick(input);
        }
      } catch (RunError error) {
        return result(expected == null ? Ending.DIFFERED : Ending.BOTH_FAILED, error.getMessage());
      } catch (RuntimeException | LinkageError crash) {
        return result(Ending.DIFFERED, describe(crash));
      }
      Optional<String> difference =
          expected == null
              ? difference(game.world())
              : Optional.of("only the model fails: " + expected.getMessage());
      if (difference.isPresent()) {
        return result(Ending.DIFFERED, difference.get());
      }
    }
    return result(Ending.AGREED, "");
  }

  private static String describe(Throwable crash) {
    return crash + " at " + Stream.of(crash.getStackTrace()).limit(6).toList();
  }

  private Result result(Ending ending, String detail) {
    long actions =
        script.events().stream().flatMap(Event::withDescendants).flatMap(Event::allActions).count();
    return new Result(ending, detail, tick, actions, model.ran.size(), model.state.created);
  }

  private Optional<String> difference(World world) {
    List<String> expected =
        model.state.things.stream().map(it -> it.object.name() + it.id).toList();
    List<String> actual = world.instances().stream().map(it -> it.name() + it.id()).toList();
    if (!expected.equals(actual)) {
      return Optional.of("the model has " + expected + ", the game " + actual);
    }
    Optional<String> found = difference("the globals", model.state.globals, world.globals());
    List<WorldInstance> instances = world.instances();
    for (int i = 0; i < instances.size() && found.isEmpty(); i++) {
      WorldInstance instance = instances.get(i);
      Map<String, Object> values = new HashMap<>(instance.values());
      values.put(ModelInstance.X, instance.x());
      values.put(ModelInstance.Y, instance.y());
      values.put(ModelInstance.ANGLE, instance.angle());
      values.put(ModelInstance.X_SCALE, instance.xScale());
      values.put(ModelInstance.Y_SCALE, instance.yScale());
      found = difference(actual.get(i), model.state.things.get(i).values, values);
    }
    return found;
  }

  private static Optional<String> difference(
      String owner, Map<String, Object> expected, Map<String, Object> actual) {
    return plain(expected).equals(plain(actual))
        ? Optional.empty()
        : Optional.of(owner + ": the model has " + plain(expected) + ", the game " + plain(actual));
  }

  /** Zeros are left out, since -0, 0 and an absent alterable value are all the same. */
  private static Map<String, Object> plain(Map<String, Object> values) {
    Map<String, Object> plain = new TreeMap<>();
    values.forEach(
        (name, value) -> {
          if (!(value instanceof Double number && number == 0)) {
            plain.put(name.toLowerCase(Locale.ROOT), CollectionFormulas.own(value));
          }
        });
    return plain;
  }
}
