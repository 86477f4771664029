package fastloop.tools.explore;

import fastloop.runtime.input.TickInput;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input from a game's start to some tick. Trails share their beginnings, and never change. */
final class Trail {
  /** Time enough for a fade after a choice in a menu. */
  private static final int TICKS_AFTER_A_PAUSE = 60;

  private final @Nullable Trail parent;
  private final List<TickInput> own;
  private final long ticks;
  private final String frame;
  private final long ticksSincePause;

  private Trail(@Nullable Trail parent, List<TickInput> own, String frame, long ticksSincePause) {
    this.ticksSincePause = ticksSincePause;
    this.parent = parent;
    this.own = own;
    this.frame = frame;
    ticks = (parent == null ? 0 : parent.ticks) + own.size();
  }

  static Trail start(String frame) {
    return new Trail(null, List.of(), frame, TICKS_AFTER_A_PAUSE);
  }

  /** {@code paused} has a bit for each further tick after which the game was paused. */
  Trail then(List<TickInput> more, String frameAtEnd, BitSet paused) {
    int last = paused.previousSetBit(more.size() - 1);
    return new Trail(
        this, more, frameAtEnd, last < 0 ? ticksSincePause + more.size() : more.size() - 1 - last);
  }

  boolean followsAPause() {
    return ticksSincePause < TICKS_AFTER_A_PAUSE;
  }

  boolean entersFrame() {
    return parent == null || !parent.frame.equals(frame);
  }

  @Nullable Trail parent() {
    return parent;
  }

  /** The input since the parent. */
  List<TickInput> own() {
    return own;
  }

  long ticks() {
    return ticks;
  }

  /** The id of the frame in which the trail ends. */
  String frame() {
    return frame;
  }

  TickInput last() {
    return own.isEmpty() ? TickInput.NONE : own.get(own.size() - 1);
  }

  List<TickInput> whole() {
    Deque<List<TickInput>> parts = new ArrayDeque<>();
    for (Trail part = this; part != null; part = part.parent) {
      parts.push(part.own);
    }
    return parts.stream().flatMap(List::stream).toList();
  }
}
