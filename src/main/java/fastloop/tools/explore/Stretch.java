package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ticks that go on from a trail, up to a finding, another frame or the end of the game. */
final class Stretch {
  final Trail from;
  final FrameNotes notes;

  /** Where the player has been, as {@link ReachMap#point}s. */
  final Set<Long> reached = new HashSet<>();

  private final Referee referee;
  private final List<TickInput> inputs = new ArrayList<>();
  private final BitSet paused = new BitSet();

  /** One copy of the inputs for all trails that end in this stretch. */
  private List<TickInput> shared = List.of();

  private @Nullable RunningGame game;
  private String frame;
  private boolean isOver;
  private Optional<Finding> finding = Optional.empty();

  Stretch(Trail from, RunningGame game, FrameNotes notes, Referee referee) {
    this.from = from;
    this.game = game;
    this.notes = notes;
    this.referee = referee;
    frame = from.frame();
  }

  void tick(TickInput input) {
    RunningGame running = game();
    inputs.add(input);
    finding = referee.tick(running, input);
    isOver = finding.isPresent() || running.isOver();
    frame = running.frameId();
    if (goesOn()) {
      paused.set(inputs.size() - 1, running.world().pause().isAskedFor());
      for (WorldInstance instance : notes.playersIn(running.world())) {
        reached.add(ReachMap.point(instance, notes.blueprint));
      }
    }
  }

  /** Lets go of the game, since a round keeps hundreds of stretches until its end. */
  void finish() {
    game = null;
  }

  RunningGame game() {
    return Objects.requireNonNull(game);
  }

  World world() {
    return game().world();
  }

  /** Whether playing on may soon show a fault. */
  boolean isSuspicious() {
    return referee.isSuspicious();
  }

  boolean goesOn() {
    return !isOver && frame.equals(from.frame());
  }

  boolean changedFrame() {
    return !isOver && !goesOn();
  }

  /** Whether the game has ended, or there is a finding. */
  boolean isOver() {
    return isOver;
  }

  int ticks() {
    return inputs.size();
  }

  TickInput lastInput() {
    return inputs.get(inputs.size() - 1);
  }

  Optional<Finding> finding() {
    return finding;
  }

  Trail trail() {
    return trailAfter(inputs.size());
  }

  Trail trailAfter(int ticks) {
    if (shared.size() < ticks) {
      shared = List.copyOf(inputs);
    }
    return ticks == 0
        ? from
        : from.then(
            shared.subList(0, ticks), ticks == inputs.size() ? frame : from.frame(), paused);
  }
}
