package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.value.Hashing;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/** A world between two moves, as a puzzle's solver would see it: the pieces and the switches. */
final class Board {
  private static final int MOST_PIECES = 12;
  private static final int MOST_VALUES = 40;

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
    long sum = frame + world.tiles().digest();
    for (int object = 0; object < positions.length; object++) {
      boolean isPlayer = object == notes.player();
      if (isPlayer || (notes.isStill(object) && !reading.isPaused)) {
        for (WorldInstance instance : FrameNotes.instancesOf(world, object)) {
          long place = Hashing.mix(Reading.cellOf(instance, cell, notes.blueprint), object);
          positions[object] += Hashing.mix(Hashing.of(instance.x()), Hashing.of(instance.y()));
          sum += place;
          counts[object]++;
          if (isPlayer || notes.isPiece(object)) {
            places.add(isPlayer ? 0 : places.size(), place);
          }
        }
      }
    }
    LongStream.Builder states = LongStream.builder();
    for (int value = 0; value < notes.values.size(); value++) {
      ValueHabits habits = notes.values.get(value);
      boolean isSwitch = notes.isSwitch(habits);
      if (isSwitch) {
        sum += reading.exactState(value);
      }
      boolean isOnShow = (isSwitch || reading.isPaused) && habits.fitsABoard();
      if (habits.hasChanged() && (isOnShow || notes.marksProgress(habits))) {
        states.add(reading.state(value));
      }
    }
    key = sum;
    pieces = places.stream().limit(MOST_PIECES).mapToLong(Long::longValue).toArray();
    values = states.build().limit(MOST_VALUES).toArray();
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
