package fastloop.tools.explore;

import fastloop.runtime.game.GameSnapshot;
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
import java.util.stream.Stream;

/** Runs the ticks of one stretch of play, and says when they show what is looked for. */
final class Referee {
  /** Falling down a pit and coming back, or wrapping round the edge, is over sooner than this. */
  private static final int SECONDS_OF_PATIENCE = 3;

  /** A player who has pressed fewer different things has not tried to get free. */
  private static final int TRIES_TO_GET_FREE = 8;

  /** Long enough for an input to show. */
  private static final int TICKS_OF_STEERING = 30;

  private final Optional<String> condition;
  private final Map<String, FrameNotes> notes;
  private final GameCopy copy;
  private int ticksOutside;
  private int ticksInObstacle;
  private long position;
  private boolean hasDiedOutside;
  private final Set<TickInput> tried = new HashSet<>();

  /** The condition is the game's first probe. With none, the player is watched. */
  Referee(Optional<String> condition, Map<String, FrameNotes> notes, GameCopy copy) {
    this.copy = copy;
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
    List<WorldInstance> players = frame == null ? List.of() : frame.playersIn(world);
    if (players.size() != 1 || world.pause().isAskedFor()) {
      ticksOutside = 0;
      ticksInObstacle = 0;
      return Optional.empty();
    }
    WorldInstance player = players.get(0);
    Optional<String> outside = outside(player, world.blueprint());
    hasDiedOutside &= outside.isPresent();
    ticksOutside = outside.isPresent() && !hasDiedOutside ? ticksOutside + 1 : 0;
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
    if (outside.isPresent() && ticksOutside >= patience) {
      hasDiedOutside = !stillSteers(game, Objects.requireNonNull(frame), input);
      return hasDiedOutside
          ? Optional.empty()
          : found(Finding.Sort.LEFT_THE_FRAME, "has left the frame", outside.get(), player, game);
    } else if (ticksInObstacle >= patience && hasTriedToGetFree(Objects.requireNonNull(frame))) {
      String overlap = named(player) + " is overlapping an obstacle";
      return found(Finding.Sort.STUCK, "is stuck in an obstacle", overlap, player, game);
    }
    return Optional.empty();
  }

  /** A player who has died may well lie outside the frame, but no longer steers. */
  private boolean stillSteers(RunningGame game, FrameNotes frame, TickInput last) {
    GameSnapshot now = game.snapshot();
    TickInput rest = TickInput.NONE.with(last.pointer());
    return Stream.concat(Stream.of(rest), frame.inputs.steering().stream().map(rest::plus))
            .flatMap(input -> positionAfter(copy.resume(now), frame, rest, input).stream())
            .distinct()
            .count()
        > 1;
  }

  /** Empty if the input leads to a restart, another frame or an error. */
  private static Optional<List<Double>> positionAfter(
      RunningGame game, FrameNotes frame, TickInput rest, TickInput input) {
    World world = game.world();
    try {
      for (int tick = 0; tick < TICKS_OF_STEERING; tick++) {
        game.tick(tick == 0 ? rest : input);
      }
    } catch (RunError error) {
      return Optional.empty();
    }
    return frame.playersIn(world).stream()
        .filter(it -> game.world().equals(world) && outside(it, frame.blueprint).isPresent())
        .findFirst()
        .map(it -> List.of(it.x(), it.y()));
  }

  private boolean hasTriedToGetFree(FrameNotes frame) {
    TickInput all = tried.stream().reduce(TickInput.NONE, TickInput::plus);
    return tried.size() >= Math.min(TRIES_TO_GET_FREE, frame.inputs.all.size())
        && frame.inputs.steering().stream()
            .allMatch(
                it -> all.plus(it).held() == all.held() && all.plus(it).keys().equals(all.keys()));
  }

  /** A condition that says on which side the player is outside. */
  private static Optional<String> outside(WorldInstance player, Blueprint frame) {
    Area box = LevelInstances.boxOf(player);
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
