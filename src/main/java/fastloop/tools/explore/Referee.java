package fastloop.tools.explore;

import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.geometry.Area;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.Blueprint;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Runs the ticks of one stretch of play, and says when they show what is looked for. */
final class Referee {
  /** Falling down a pit and coming back, or wrapping round the edge, is over sooner than this. */
  private static final int SECONDS_OF_PATIENCE = 3;

  /** A player who has pressed fewer different things has not tried to get free. */
  private static final int TRIES_TO_GET_FREE = 8;

  /** Notices a coordinate that has gone both ways. */
  private static final class Wiggle {
    private double last;
    private boolean hasRisen;
    private boolean hasFallen;

    void note(double now, boolean counts) {
      hasRisen = counts && (hasRisen || now > last);
      hasFallen = counts && (hasFallen || now < last);
      last = now;
    }

    boolean wentBothWays() {
      return hasRisen && hasFallen;
    }
  }

  private final Optional<String> condition;
  private final Map<String, FrameNotes> notes;
  private int ticksOutside;
  private int ticksInObstacle;
  private long position;
  private final Wiggle across = new Wiggle();
  private final Wiggle down = new Wiggle();
  private final Set<TickInput> tried = new HashSet<>();

  /** The condition is the game's first probe. With none, the player is watched. */
  Referee(Optional<String> condition, Map<String, FrameNotes> notes) {
    this.condition = condition;
    this.notes = notes;
  }

  Optional<Finding> tick(RunningGame game, TickInput input) {
    try {
      game.tick(input);
    } catch (RunError error) {
      return Optional.of(Finding.of(error));
    }
    return condition.isPresent() ? askCondition(game) : watchPlayer(game, input);
  }

  Optional<Finding> askCondition(RunningGame game) {
    return condition
        .filter(unused -> game.probe(0).holds())
        .map(text -> Finding.of(Finding.Sort.CONDITION, "", text + " holds", text, game));
  }

  /** Whether playing on may soon show a fault. */
  boolean isSuspicious() {
    return ticksOutside > 0 || ticksInObstacle > 1;
  }

  private Optional<Finding> watchPlayer(RunningGame game, TickInput input) {
    World world = game.world();
    FrameNotes frame = notes.get(game.frameId());
    List<WorldInstance> players =
        frame == null ? List.of() : FrameNotes.instancesOf(world, frame.player());
    if (players.size() != 1 || world.pause().isAskedFor()) {
      ticksOutside = 0;
      ticksInObstacle = 0;
      return Optional.empty();
    }
    WorldInstance player = players.get(0);
    Optional<String> outside = outside(player, world.blueprint());
    ticksOutside = outside.isPresent() ? ticksOutside + 1 : 0;
    across.note(player.x(), ticksOutside > 1);
    down.note(player.y(), ticksOutside > 1);
    long now = (long) player.pixelX() << 32 ^ player.pixelY();
    if (now == position
        && world
            .ground(Surface.OBSTACLE)
            .overlaps(player.shape(), player.pixelX(), player.pixelY(), player)) {
      ticksInObstacle++;
      tried.add(input);
    } else {
      ticksInObstacle = 0;
      tried.clear();
    }
    position = now;
    double patience = SECONDS_OF_PATIENCE * world.rate();
    if (outside.isPresent() && ticksOutside >= patience && isAlive(Objects.requireNonNull(frame))) {
      return found(Finding.Sort.LEFT_THE_FRAME, "has left the frame", outside.get(), player, game);
    } else if (ticksInObstacle >= patience && hasTriedToGetFree(Objects.requireNonNull(frame))) {
      String overlap = named(player) + " is overlapping an obstacle";
      return found(Finding.Sort.STUCK, "is stuck in an obstacle", overlap, player, game);
    }
    return Optional.empty();
  }

  /** A player who has died may well lie outside the frame, but no longer steers. */
  private boolean isAlive(FrameNotes frame) {
    return frame.waysToSteer() < 2 || across.wentBothWays() || down.wentBothWays();
  }

  private boolean hasTriedToGetFree(FrameNotes frame) {
    TickInput all = tried.stream().reduce(TickInput.NONE, TickInput::plus);
    return tried.size() >= Math.min(TRIES_TO_GET_FREE, frame.inputs.size())
        && frame.inputs.stream()
            .filter(frame::steers)
            .allMatch(
                it -> all.plus(it).held() == all.held() && all.plus(it).keys().equals(all.keys()));
  }

  /** A condition that says on which side the player is outside. */
  private static Optional<String> outside(WorldInstance player, Blueprint frame) {
    Area box = Area.of(player.shape(), player.pixelX(), player.pixelY());
    if (box.right() < 0) {
      return Optional.of("Right edge" + named(player) + " < 0");
    } else if (box.left() > frame.width()) {
      return Optional.of("Left edge" + named(player) + " > Frame Width");
    } else if (box.bottom() < 0) {
      return Optional.of("Bottom edge" + named(player) + " < 0");
    } else if (box.top() > frame.height()) {
      return Optional.of("Top edge" + named(player) + " > Frame Height");
    }
    return Optional.empty();
  }

  private static String named(WorldInstance player) {
    return "(\"" + player.name() + "\")";
  }

  private static Optional<Finding> found(
      Finding.Sort sort, String what, String condition, WorldInstance player, RunningGame game) {
    String message =
        "in "
            + game.frameName()
            + ", "
            + player.name()
            + " "
            + what
            + ", at ("
            + player.pixelX()
            + ", "
            + player.pixelY()
            + ")";
    return Optional.of(Finding.of(sort, game.frameId(), message, condition, game));
  }
}
