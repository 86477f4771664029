package fastloop.runtime.world;

import fastloop.runtime.display.ParticleKind;
import fastloop.runtime.value.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The particles that have been emitted in a frame. Only the drawing reads them. */
public final class ParticleState implements Stateful {
  @Derived private final World world;
  @Derived private final List<ParticleKind> kinds;
  private final NameTable names;

  /** By the kind's number, and made on first use. */
  private Emitted[] emitted;

  private static final class Emitted implements Stateful {
    private final Bursts pausable = new Bursts();
    private final Bursts steady = new Bursts();
    private final ParticleFractions fractions = new ParticleFractions();

    @Override
    public void state(StateVisitor fields) {
      fields.part("pausable", pausable);
      fields.part("steady", steady);
      fields.part("fractions", fractions);
    }
  }

  ParticleState(World world, List<ParticleKind> kinds) {
    this.world = world;
    this.kinds = kinds;
    names =
        new NameTable(
            "particles",
            kinds.stream().map(ParticleKind::key).toList(),
            number -> kinds.get(number).name());
    emitted = new Emitted[kinds.size()];
  }

  public void emit(int kind, double count, double x, double y) {
    add(kind, count, x, y, Bursts.NO_DIRECTION);
  }

  public void emitToward(int kind, double count, double x, double y, double angle) {
    add(kind, count, x, y, Bursts.direction(Numbers.finite(angle)));
  }

  private void add(int kind, double count, double x, double y, int direction) {
    int pixelX = Numbers.pixel(Numbers.coordinate(x));
    int pixelY = Numbers.pixel(Numbers.coordinate(y));
    if (Numbers.finite(count) <= 0) {
      return;
    }
    if (emitted[kind] == null) {
      emitted[kind] = new Emitted();
    }
    Emitted own = emitted[kind];
    int whole = own.fractions.whole(Math.min(count, Bursts.MAX_PARTICLES), world.tick());
    if (whole > 0) {
      boolean isSteady = world.eventRunsWhenPaused();
      long now = world.clock(isSteady ? Clock.STEADY : Clock.PAUSABLE).now();
      (isSteady ? own.steady : own.pausable).add(now, pixelX, pixelY, direction, whole);
    }
  }

  /** Forgets the bursts whose longest life is over. */
  void advance() {
    for (int kind = 0; kind < emitted.length; kind++) {
      Emitted own = emitted[kind];
      if (own != null) {
        double life = kinds.get(kind).life().most();
        own.pausable.dropUpTo(world.clock(Clock.PAUSABLE).now() - life);
        own.steady.dropUpTo(world.clock(Clock.STEADY).now() - life);
      }
    }
  }

  /**
   * The bursts that keep time with {@link Clock#PAUSABLE} or {@link Clock#STEADY}, if there are
   * any.
   */
  public @Nullable Bursts bursts(int kind, int clock) {
    Emitted own = emitted[kind];
    return own == null ? null : clock == Clock.STEADY ? own.steady : own.pausable;
  }

  @Override
  public void state(StateVisitor fields) {
    emitted = fields.each(names, emitted, Emitted::new);
  }
}
