package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.geometry.Area;
import fastloop.runtime.value.Hashing;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.ValueSet;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/** A world between two moves, as a puzzle's solver would see it: the pieces and the switches. */
final class Board {
  private static final int MOST_PIECES = 12;
  private static final int MOST_VALUES = 80;

  /** Small enough for the cells of any grid. */
  private static final int CELL_FOR_TURNS = 4;

  /** Two boards with the same key need not both be searched. */
  final long key;

  final Reading reading;

  private final long frame;
  private final long[] pieces;
  private final long[] values;

  /** For each object, a hash of its instances' positions, and their number. */
  private final long[] positions;

  private final int[] counts;

  Board(RunningGame game, FrameNotes notes) {
    World world = game.world();
    reading = new Reading(game, notes);
    frame = Hashing.mix(game.frameId().hashCode(), reading.named + (reading.isPaused ? 1 : 0));
    positions = new long[world.blueprint().objects().size()];
    counts = new int[positions.length];
    int cell = notes.takesTurns() ? CELL_FOR_TURNS : notes.cell();
    List<Long> places = new ArrayList<>();
    List<Area> movable = new ArrayList<>();
    List<Area> fixed = new ArrayList<>();
    long sum = frame + world.tiles().digest();
    for (int object = 0; object < positions.length; object++) {
      boolean isPlayer = object == notes.player();
      if (isPlayer || (notes.isScenery(object) && !reading.isPaused)) {
        boolean isPiece = notes.objects.get(object).isPiece();
        List<ValueSet.Entry> labels = isPiece ? labelsOf(object, notes) : List.of();
        for (WorldInstance instance : LevelInstances.of(world, object)) {
          long place =
              Hashing.mix(
                  Reading.cellOf(instance, cell, notes.blueprint), object + hash(labels, instance));
          positions[object] += Hashing.mix(Hashing.of(instance.x()), Hashing.of(instance.y()));
          sum += place;
          counts[object]++;
          if (!isPlayer && notes.takesTurns() && LevelInstances.isInTheLevel(world, instance)) {
            (isPiece ? movable : fixed).add(LevelInstances.boxOf(instance));
          }
          if (isPlayer || isPiece) {
            places.add(isPlayer ? 0 : places.size(), place);
          }
        }
      }
    }
    LongStream.Builder states = LongStream.builder();
    if (!movable.isEmpty()) {
      states.add(Hashing.scramble(movable.stream().filter(it -> isOnAny(it, fixed)).count() + 1));
    }
    for (int value = 0; value < notes.values.size(); value++) {
      ValueHabits habits = notes.values.get(value);
      boolean isSwitch = notes.isSwitch(habits, holdersOf(habits.source));
      if (isSwitch) {
        sum += reading.exactState(value);
      }
      boolean isOnShow = (isSwitch || reading.isPaused) && habits.fitsABoard(1);
      if (habits.hasChanged() && (isOnShow || notes.marksProgress(habits))) {
        states.add(reading.state(value));
      }
    }
    key = sum;
    pieces = places.stream().limit(MOST_PIECES).mapToLong(Long::longValue).toArray();
    values = states.build().limit(MOST_VALUES).toArray();
  }

  /** How many crates stand on their goals is progress, even if no value of the game says so. */
  private static boolean isOnAny(Area piece, List<Area> others) {
    return others.stream()
        .anyMatch(
            it ->
                it.width() < 2 * piece.width()
                    && it.contains(
                        piece.left() + piece.width() / 2, piece.top() + piece.height() / 2));
  }

  private int holdersOf(Reading.Source source) {
    return source.isGlobal() || source.entry() == null ? 1 : counts[source.object()];
  }

  /** The values that never change tell pieces apart, as a number or a colour does. */
  private static List<ValueSet.Entry> labelsOf(int object, FrameNotes notes) {
    List<ValueSet.Entry> labels = new ArrayList<>();
    for (ValueHabits value : notes.values) {
      ValueSet.Entry entry = value.source.entry();
      if (value.source.object() == object && entry != null && !value.hasChanged()) {
        labels.add(entry);
      }
    }
    return labels;
  }

  private static long hash(List<ValueSet.Entry> labels, WorldInstance piece) {
    long hash = 0;
    for (ValueSet.Entry label : labels) {
      if (label.kind() == Kind.NUMBER) {
        hash = Hashing.mix(hash, Hashing.of(piece.number(label.slot())));
      } else if (label.kind() == Kind.TEXT) {
        hash = Hashing.mix(hash, piece.text(label.slot()).hashCode());
      }
    }
    return hash;
  }

  /** A hash for each state of a switch, a key or the like. */
  long[] states() {
    return LongStream.of(values).map(value -> Hashing.mix(frame + 1, value)).toArray();
  }

  /** A hash for each pair of things that hold here, such as "has the key" and "is at the door". */
  long[] pairs() {
    LongStream.Builder pairs = LongStream.builder().add(frame);
    long[] firsts = pieces.length == 0 || reading.isPaused ? values : pieces;
    for (int at = 0; at < firsts.length; at++) {
      for (int other = at; other < firsts.length; other++) {
        pairs.add(Hashing.mix(frame, firsts[at] + firsts[other]));
      }
    }
    for (int at = 0; at < pieces.length && !reading.isPaused; at++) {
      for (long value : values) {
        pairs.add(Hashing.mix(frame, pieces[at] + value));
      }
    }
    return pairs.build().toArray();
  }

  /** The objects whose instances are the same in number, and stand elsewhere. */
  BitSet movedSince(Board earlier) {
    BitSet moved = new BitSet();
    for (int object = 0; object < positions.length; object++) {
      moved.set(
          object,
          counts[object] == earlier.counts[object]
              && positions[object] != earlier.positions[object]);
    }
    return moved;
  }
}
