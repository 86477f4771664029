package fastloop.runtime.world;

import fastloop.runtime.value.ValueSet;
import fastloop.runtime.value.ValueStore;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Is shown the state of a {@link Stateful}, field by field, and gives each field's new value. As it
 * stands, this class goes through every part and changes nothing.
 *
 * <p>A field comes with its first value, which is what the files give it. A reload keeps only the
 * fields that differ from their first values, so the others follow the edited files. Names are
 * unique in their class, and are what {@code why} prints.
 */
public abstract class StateVisitor {
  /** The first value of a number that the files do not give, and that is therefore always kept. */
  static final double NO_FIRST = Double.NaN;

  /** Skips everything. */
  protected static final StateVisitor IGNORING =
      new StateVisitor() {
        @Override
        public void part(String name, Stateful part) {}
      };

  /** For fields that mean nothing to a game's maker, and that {@code why} leaves out. */
  public StateVisitor internal() {
    return this;
  }

  /** For a new field that joins the {@link StateHash} while it differs from its first value. */
  public StateVisitor hashed() {
    return this;
  }

  /**
   * For fields that are the player's and not the game's, such as held keys. They are no part of a
   * saved game, and in the {@link Application} they stay as they are when a saved game is loaded.
   */
  public StateVisitor unsaved() {
    return this;
  }

  /** A field whose value is immutable. The other single fields come here too unless overridden. */
  public <T> T field(String name, T value, @Nullable T first) {
    return value;
  }

  public double field(String name, double value, double first) {
    return this.<Double>field(name, Double.valueOf(value), Double.valueOf(first));
  }

  public long field(String name, long value, long first) {
    return this.<Long>field(name, Long.valueOf(value), Long.valueOf(first));
  }

  public final int field(String name, int value, int first) {
    return (int) field(name, (long) value, (long) first);
  }

  public boolean field(String name, boolean value, boolean first) {
    return this.<Boolean>field(name, Boolean.valueOf(value), Boolean.valueOf(first));
  }

  /** An immutable value that is null at first. */
  public <T> @Nullable T nullable(String name, @Nullable T value) {
    return value == null ? null : field(name, value, null);
  }

  /** An array that is empty at first. */
  public long[] array(String name, long[] value) {
    return value;
  }

  /**
   * The number of something in a table. If an edit has removed that thing, the first value holds.
   */
  public int oneOf(NameTable table, int number, int first) {
    field(table.noun(), table.keys().get(number), table.keys().get(first));
    return number;
  }

  /**
   * What {@code why} shows in place of internal fields. It is never loaded. Within {@link #each},
   * the part's name directly follows the wording.
   */
  public void shown(String wording, Function<World, Object> reader) {}

  /** The values that sheets declare. */
  public void values(ValueSet declared, ValueStore store) {}

  public void part(String name, Stateful part) {
    part.state(this);
  }

  /** A part that is made on first use. */
  public <T extends Stateful> @Nullable T optional(
      String name, @Nullable T part, Supplier<T> maker) {
    if (part != null) {
      part(name, part);
    }
    return part;
  }

  /** Parts that come and go, of which there are none at first. */
  public <T extends Stateful> void list(String name, List<T> parts, Supplier<T> maker) {
    parts.forEach(part -> part(name, part));
  }

  /** A part for each thing in a table, by number. */
  final void each(NameTable table, Stateful[] parts) {
    each(
        table,
        parts,
        () -> {
          throw new IllegalStateException("a " + table.noun() + " has no state");
        });
  }

  /** The same for parts that are made on first use: the array may be short, and may hold nulls. */
  public <T extends Stateful> T[] each(NameTable table, T[] parts, Supplier<T> maker) {
    for (int number = 0; number < parts.length; number++) {
      optional(table.keys().get(number), parts[number], maker);
    }
    return parts;
  }

  // The rest have no names to be matched by, so Transfer and Globals match them by their own rules.

  /** Which instances there are, with their slots, ids and owners, and which were placed. */
  void instances(WorldInstance[] bySlot, long[] placedIds) {}

  void waits(List<WaitQueue> byClock) {}

  void memories(ConditionMemory[] memories) {}

  /** By key, the globals as the frames before this one left them. */
  void carriedGlobals(Map<String, Object> values) {}
}
