package fastloop.tools.explore;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** How much of the search each frame deserves: most if it may still lead on. */
final class FrameAppeal {
  private static final double OF_A_SIDE_FRAME = 1.0 / 32;
  private static final double OF_A_PASSED_FRAME = 1.0 / 8;

  /** The frames that were first reached by a pause menu, as with "Quit", and those beyond. */
  private final Set<String> detours = new HashSet<>();

  /** The frames from which a new frame has been reached. */
  private final Set<String> passed = new HashSet<>();

  private final Map<String, FrameNotes> notes;

  FrameAppeal(Map<String, FrameNotes> notes) {
    this.notes = notes;
  }

  /** The trail has just gone from the frame {@code left} to another. */
  void noteArrival(String left, Trail end) {
    boolean isNewFrame = !notes.containsKey(end.frame());
    if (!end.followsAPause() && !detours.contains(left)) {
      detours.remove(end.frame());
      if (isNewFrame) {
        passed.add(left);
      }
    } else if (isNewFrame) {
      detours.add(end.frame());
    }
  }

  /** From 0 to 1. It is less than 1 only for a detour, or a menu that has led to the game. */
  double worth(String frame) {
    boolean isMenu =
        passed.contains(frame)
            && !Objects.requireNonNull(notes.get(frame)).hasPlayer()
            && notes.values().stream().anyMatch(FrameNotes::hasPlayer);
    return isMenu || detours.contains(frame) ? OF_A_SIDE_FRAME : 1;
  }

  /** The worth, which is less still once the frame has led to a new frame. */
  double urgency(String frame) {
    return worth(frame) * (passed.contains(frame) ? OF_A_PASSED_FRAME : 1);
  }
}
