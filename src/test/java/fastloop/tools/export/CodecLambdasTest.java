package fastloop.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.PackedGame;
import fastloop.lang.game.Save;
import fastloop.lang.lower.CompiledScript;
import fastloop.lang.source.Diagnostics;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CodecLambdasTest {
  /** Writes a game's image, and plays from it. */
  public static final class RoundTrip implements Supplier<String> {
    @Override
    public String get() {
      Map<String, byte[]> parts =
          CompiledFrame.load(Path.of("frames/flappy.yaml"), List.of(), Map.of(), new Diagnostics())
              .orElseThrow()
              .pack(script -> CompiledScript.Unloaded.of(script, true));
      RunningGame game =
          new PackedGame(parts::get, Path::of, () -> {}).start(1, new Save(), changes -> {});
      for (int tick = 0; tick < 60; tick++) {
        game.tick(TickInput.NONE);
      }
      return game.hash() + " " + parts.values().stream().map(Arrays::hashCode).toList();
    }
  }

  private static final class RewritingLoader extends ClassLoader {
    final Map<String, byte[]> files = new HashMap<>();

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith("fastloop.")) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      String file = name.replace('.', '/') + ".class";
      if (!files.containsKey(file)) {
        try (InputStream in = getResourceAsStream(file)) {
          files.putAll(CodecLambdas.rewrite(in.readAllBytes()));
        } catch (IOException e) {
          throw new ClassNotFoundException(name, e);
        }
      }
      return defineClass(name, files.get(file), 0, files.get(file).length);
    }
  }

  @Test
  void rewrittenCodecsWriteAndReadTheSameGame() throws ReflectiveOperationException {
    RewritingLoader loader = new RewritingLoader();
    Supplier<?> rewritten =
        (Supplier<?>) loader.loadClass(RoundTrip.class.getName()).getConstructor().newInstance();

    assertThat(rewritten.get()).isEqualTo(new RoundTrip().get());
    assertThat(loader.files)
        .containsKey("fastloop/runtime/image/DisplayCodecs$$Functions.class")
        .doesNotContainKey("fastloop/runtime/world/World$$Functions.class");
  }
}
