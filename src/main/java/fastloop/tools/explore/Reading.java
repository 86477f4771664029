package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.value.Container;
import fastloop.runtime.value.Hashing;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.ValueSet;
import fastloop.runtime.value.ValueStore;
import fastloop.runtime.world.Blueprint;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world boiled down to what tells its places apart. Its values are, in this order: the groups
 * that are on, the changed tiles, each global, and for each object its count and each of its values
 * over all instances.
 */
final class Reading {
  private static final int MOST_ITEMS = 1024;
  private static final int DROPPED_BITS = 48;
  private static final int MOST_PLAYERS = 4;
  private static final int STEPS_OF_A_RESERVE = 16;
  private static final int GROUPS = 0;
  private static final int TILES = 1;
  private static final int NO_OBJECT = -1;

  private static final int CELLS_ACROSS_A_REGION = 3;

  /** Each value roughly: a rounded sum, the size of a collection, or the hash of a text. */
  final long[] rough;

  /** The player's cell, with the values of the expressions that name a place. */
  final long place;

  /** The same with larger cells, which draws the search to the edge of what it has seen. */
  final long region;

  /** The player's Y. */
  final int y;

  final boolean isPaused;

  /** Starts again with the frame. */
  final long tick;

  /** The steady values that have few states, such as keys and doors. */
  final long progress;

  /** Grows with the health, lives and ammunition that are left. */
  final int reserves;

  /** Where the things that can be pushed or taken are. */
  final long layout;

  /** The values of the expressions that name a place. */
  final long named;

  /** Each value exactly, with the instances that have it. */
  private final long[] exact;

  /** What a value is, the object that has the value, and its declaration if it has one. */
  record Source(Source.Sort sort, int object, ValueSet.@Nullable Entry entry) {
    enum Sort {
      NUMBER,
      COUNT,
      OTHER
    }

    boolean isGlobal() {
      return object == NO_OBJECT;
    }
  }

  static List<Source> sources(Blueprint blueprint) {
    List<Source> sources =
        new ArrayList<>(
            Collections.nCopies(TILES + 1, new Source(Source.Sort.OTHER, NO_OBJECT, null)));
    addSources(blueprint.globals(), NO_OBJECT, sources);
    for (int object = 0; object < blueprint.objects().size(); object++) {
      sources.add(new Source(Source.Sort.COUNT, object, null));
      addSources(blueprint.objects().get(object).start().values(), object, sources);
    }
    return sources;
  }

  private static void addSources(ValueSet values, int object, List<Source> sources) {
    for (ValueSet.Entry entry : values.entries()) {
      sources.add(
          new Source(
              entry.kind() == Kind.NUMBER ? Source.Sort.NUMBER : Source.Sort.OTHER, object, entry));
    }
  }

  Reading(RunningGame game, FrameNotes notes) {
    World world = game.world();
    Blueprint blueprint = world.blueprint();
    rough = new long[notes.values.size()];
    exact = new long[rough.length];
    List<WorldInstance> players = notes.playersIn(world);
    int cell = notes.cell();
    y = players.isEmpty() ? 0 : players.get(0).pixelY();
    tick = world.tick();
    isPaused = world.pause().isAskedFor();
    named = Hashing.of(game.watch().toString());
    place = Hashing.mix(placeOf(players, cell, blueprint), named);
    region = Hashing.mix(placeOf(players, CELLS_ACROSS_A_REGION * cell, blueprint), named);
    for (int group = 0; group < blueprint.groups().size(); group++) {
      rough[GROUPS] = Hashing.mix(rough[GROUPS], world.group(group).isActive() ? 1 : 2);
    }
    rough[TILES] = world.tiles().digest();
    int next = TILES + 1;
    System.arraycopy(rough, 0, exact, 0, next);
    for (ValueSet.Entry entry : blueprint.globals().entries()) {
      read(next++, entry, List.of(world));
    }
    long pushed = 0;
    for (int object = 0; object < blueprint.objects().size(); object++) {
      List<WorldInstance> instances = LevelInstances.of(world, object);
      rough[next] = rounded(instances.size());
      exact[next++] = instances.size();
      for (ValueSet.Entry entry : blueprint.objects().get(object).start().values().entries()) {
        read(next++, entry, instances);
      }
      if (notes.isScenery(object)) {
        for (WorldInstance instance : instances) {
          pushed += Hashing.mix(cellOf(instance, cell, blueprint), object);
        }
      }
    }
    long few = 0;
    double left = 0;
    for (int value = 0; value < rough.length; value++) {
      ValueHabits habits = notes.values.get(value);
      if (notes.marksProgress(habits)) {
        few += state(value);
      }
      if (notes.isReserve(habits)) {
        left += StrictMath.log1p(Math.max(0, number(value)));
      }
    }
    progress = few;
    reserves = (int) (left * STEPS_OF_A_RESERVE);
    layout = pushed + rough[TILES];
  }

  boolean hasRestartedSince(Reading earlier) {
    return tick < earlier.tick;
  }

  /** A hash that says which value is roughly what. */
  long state(int value) {
    return state(value, rough[value]);
  }

  /** Roughly what a value is, if it is a number. */
  double number(int value) {
    return Double.longBitsToDouble(rough[value] << DROPPED_BITS);
  }

  private static long state(int value, long content) {
    return Hashing.mix(Hashing.scramble(value + 1L), content);
  }

  long exactState(int value) {
    return state(value, exact[value]);
  }

  private void read(int value, ValueSet.Entry entry, List<? extends ValueStore> stores) {
    Kind kind = entry.kind();
    double sum = 0;
    long hash = 0;
    for (ValueStore store : stores) {
      if (kind == Kind.NUMBER) {
        sum += store.number(entry.slot());
        hash = Hashing.mix(hash, Math.round(store.number(entry.slot())) + 1);
      } else if (kind == Kind.TEXT) {
        hash = Hashing.mix(hash, store.text(entry.slot()).hashCode());
      } else {
        Container container = store.container(entry.slot());
        sum += container.count();
        if (container.count() > 0 && container.count() <= MOST_ITEMS) {
          hash = Hashing.mix(hash, kind.hash(container.snapshot()));
        }
      }
    }
    rough[value] = kind == Kind.TEXT ? hash : rounded(sum);
    exact[value] = hash;
  }

  /** Whole up to 32, and beyond that in 16 steps for each doubling. */
  private static long rounded(double number) {
    return Double.doubleToLongBits(Math.rint(number) + 0.0) >> DROPPED_BITS;
  }

  static long placeOf(List<WorldInstance> players, int cell, Blueprint blueprint) {
    long hash = 0;
    for (WorldInstance player : players.subList(0, Math.min(players.size(), MOST_PLAYERS))) {
      hash += cellOf(player, cell, blueprint);
    }
    return hash;
  }

  static long cellOf(WorldInstance instance, int cell, Blueprint blueprint) {
    return Hashing.mix(
        Hashing.scramble(along(instance.pixelX(), cell, blueprint.width()) + Hashing.STEP),
        along(instance.pixelY(), cell, blueprint.height()));
  }

  /** Cells double in size outside the frame, where there is no end of them. */
  private static long along(long pixel, int cell, int extent) {
    if (pixel < 0) {
      return Long.numberOfLeadingZeros(-pixel / cell) - Long.SIZE - 1L;
    }
    long beyond = Math.max(0, pixel - extent) / cell;
    return Math.min(pixel, extent) / cell + Long.SIZE - Long.numberOfLeadingZeros(beyond);
  }
}
