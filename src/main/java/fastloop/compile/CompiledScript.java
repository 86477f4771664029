package fastloop.compile;

import fastloop.ir.CodeLoader;
import fastloop.ir.Printer;
import fastloop.script.Script;
import fastloop.source.Place;
import fastloop.world.Program;
import java.util.Optional;

/** A script as JVM classes. */
public final class CompiledScript {
  private final CodeLoader loader = new CodeLoader();
  private final Program program;
  private final Landmarks landmarks;

  public CompiledScript(Script script) {
    this(new Lowering(script, Taps.NONE));
  }

  /** The same events, which also tell an observer what they do. */
  public CompiledScript(Script script, Observer observer) {
    this(new Lowering(script, new Taps(Optional.of(observer))));
  }

  private CompiledScript(Lowering lowering) {
    program = loader.load(Program.class, lowering.entries, lowering.others);
    landmarks = lowering.waiting.landmarks();
  }

  /** The IR that a script is lowered to, as text. */
  public static String listing(Script script) {
    Lowering lowering = new Lowering(script, Taps.NONE);
    return Printer.print(lowering.entries) + Printer.print(lowering.others);
  }

  public Landmarks landmarks() {
    return landmarks;
  }

  public Program program() {
    return program;
  }

  /** The innermost sentence that was running when something was thrown. */
  public Optional<Place> placeOf(Throwable thrown) {
    return loader.placeOf(thrown);
  }
}
