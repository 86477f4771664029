package fastloop.game;

import fastloop.compile.CompiledScript;
import fastloop.input.Input;
import fastloop.source.Diagnostic;
import fastloop.source.Place;
import fastloop.world.Fault;
import fastloop.world.World;
import java.util.List;

/** A running frame. Each method that runs events throws {@link RunError} on a fault in them. */
public final class Game {
  private final World world;
  private final CompiledScript compiled;
  private final Place wholeFile;

  Game(World world, CompiledScript compiled, Place wholeFile) {
    this.world = world;
    this.compiled = compiled;
    this.wholeFile = wholeFile;
    try {
      world.start();
    } catch (Fault | VirtualMachineError thrown) {
      throw placed(thrown);
    }
  }

  public void tick(Input input) {
    try {
      world.step(input);
    } catch (Fault | VirtualMachineError thrown) {
      throw placed(thrown);
    }
  }

  /** For each watched expression a Double, a String, or a list of them. */
  public List<Object> watch() {
    try {
      return world.watch();
    } catch (Fault | VirtualMachineError thrown) {
      throw placed(thrown);
    }
  }

  public World world() {
    return world;
  }

  private RunError placed(Throwable thrown) {
    world.tables().discard();
    Fault fault =
        thrown instanceof Fault own
            ? own
            : new Fault(
                "the game has run out of memory",
                "use fewer instances, waits or nested loops, or give Java more with -Xmx");
    Place place = compiled.placeOf(thrown).orElse(wholeFile);
    return new RunError(
        Diagnostic.error(place, "on tick " + world.tick() + ", " + fault.problem(), fault.cure()));
  }
}
