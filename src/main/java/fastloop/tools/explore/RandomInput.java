package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Analogue;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.Typing;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/**
 * Random input for one attempt. Each attempt has its own favourite inputs and its own pace, since
 * even odds for everything only shiver on the spot.
 */
final class RandomInput {
  private static final double[] ODDS = {0.15, 0.5, 0.9};
  private static final int[] PACES = {4, 10, 24};
  private static final int LONGEST_WAIT = 120;
  private static final int LONGEST_BEELINE = 200;

  /** A player who has not moved for so long has walked into a wall. */
  private static final int TICKS_AT_A_WALL = 4;

  // How likely an attempt is to use an input at all.
  private static final double CHANCE_IN_A_MENU = 0.5;
  private static final double CHANCE_OF_A_CONTROL = 0.7;
  private static final double CHANCE_OF_AN_INTERRUPTION = 0.02;

  /** So many keys that do not steer are in use at once, on average. */
  private static final double OTHER_KEYS = 1;

  private final SplittableRandom random;
  private final FrameNotes notes;
  private final List<TickInput> used = new ArrayList<>();
  private final List<Double> odds = new ArrayList<>();
  private final int pace;
  private final boolean pressesSingly;
  private final boolean points;
  private final boolean isPatient;
  private final boolean turnsAtWalls;
  private TickInput held;
  private int ticksLeft;
  private Optional<Beeline> beeline = Optional.empty();
  private int ticksOfBeeline;
  private long position;
  private int ticksUnmoved;

  RandomInput(
      SplittableRandom random, FrameNotes notes, TickInput before, World world, boolean looks) {
    this.random = random;
    this.notes = notes;
    boolean isMenu = world.pause().isAskedFor() || !notes.hasPlayer();
    for (TickInput input : notes.inputs.all) {
      if (random.nextDouble() < (isMenu ? CHANCE_IN_A_MENU : chanceOfUse(input))) {
        used.add(input);
        odds.add(ODDS[random.nextInt(ODDS.length)]);
      }
    }
    pace = PACES[random.nextInt(isMenu ? 2 : PACES.length)];
    pressesSingly = random.nextInt(4) < (isMenu ? 3 : 1);
    points =
        used.stream().anyMatch(input -> input.buttons() != 0)
            || (notes.inputs.followsPointer() && random.nextBoolean());
    isPatient = random.nextInt(5) == 0;
    turnsAtWalls = looks && !isPatient && !notes.takesTurns() && notes.inputs.moveInAllDirections();
    held = before;
    if (looks && !isMenu && random.nextInt(3) == 0) {
      beeline = Beeline.ofAnyObject(world, notes, random);
      ticksOfBeeline = random.nextInt(LONGEST_BEELINE);
    }
    ticksLeft = random.nextBoolean() ? 0 : random.nextInt(pace);
  }

  private double chanceOfUse(TickInput input) {
    if (notes.inputs.interrupts(input)) {
      return CHANCE_OF_AN_INTERRUPTION;
    }
    return isControl(input)
        ? CHANCE_OF_A_CONTROL
        : Math.min(
            CHANCE_OF_A_CONTROL,
            OTHER_KEYS / notes.inputs.all.stream().filter(it -> !isControl(it)).count());
  }

  private boolean isControl(TickInput input) {
    return notes.inputs.steers(input) || input.held() != 0;
  }

  /** Whether there will be long waits, as for a lift. */
  boolean isPatient() {
    return isPatient;
  }

  TickInput next(RunningGame game) {
    if (turnsAtWalls && hasWalkedIntoAWall(game.world())) {
      ticksLeft = 0;
    }
    if (ticksOfBeeline-- == 0) {
      beeline = Optional.empty();
    }
    beeline = beeline.filter(Beeline::goesOn);
    TickInput chosen = nextByChance(game);
    return beeline.map(it -> it.steer(chosen)).orElse(chosen);
  }

  private boolean hasWalkedIntoAWall(World world) {
    long before = position;
    position = Reading.placeOf(notes.playersIn(world), 1, notes.blueprint);
    ticksUnmoved = position == before ? ticksUnmoved + 1 : 0;
    return ticksUnmoved % TICKS_AT_A_WALL == TICKS_AT_A_WALL - 1;
  }

  private TickInput nextByChance(RunningGame game) {
    if (ticksLeft-- > 0) {
      held =
          held.typing().isEmpty() && held.analogue().isEmpty()
              ? held
              : held.with(Typing.NONE).with(Analogue.NONE);
      return held;
    }
    if (isPatient && random.nextInt(3) == 0) {
      ticksLeft = random.nextInt(LONGEST_WAIT);
      held = TickInput.NONE.with(held.pointer());
      return held;
    }
    ticksLeft = random.nextInt(2 * pace);
    Pointer pointer = held.pointer();
    if (points && beeline.isPresent()) {
      pointer = LevelInstances.pointerAt(beeline.get().target, game).orElse(pointer);
    } else if (points && random.nextInt(3) > 0) {
      pointer = somewhere(game);
    }
    held = choose().with(pointer);
    return held;
  }

  private TickInput choose() {
    if (pressesSingly) {
      return used.isEmpty() || random.nextInt(4) == 0
          ? TickInput.NONE
          : used.get(random.nextInt(used.size()));
    }
    List<TickInput> chosen = new ArrayList<>();
    for (int at = 0; at < used.size(); at++) {
      TickInput input = used.get(at);
      if (random.nextDouble() < odds.get(at)) {
        // Left and right together only stand still, so one of them gives way.
        InputHabits.Heading way = notes.inputs.headingOf(input);
        Predicate<TickInput> opposes = other -> notes.inputs.headingOf(other).opposes(way);
        if (!notes.inputs.moveInAllDirections() && way.x() == 0) {
          chosen.add(input);
        } else if (chosen.stream().noneMatch(opposes) || random.nextBoolean()) {
          chosen.removeIf(opposes);
          chosen.add(input);
        }
      }
    }
    return chosen.stream().reduce(TickInput.NONE, TickInput::plus);
  }

  /** Half of the time on an instance, so that small things get clicked too. */
  private Pointer somewhere(RunningGame game) {
    List<WorldInstance> instances = game.world().instances();
    Optional<Pointer> onInstance =
        !instances.isEmpty() && random.nextBoolean()
            ? LevelInstances.pointerAt(instances.get(random.nextInt(instances.size())), game)
            : Optional.empty();
    return onInstance.orElseGet(
        () ->
            new Pointer(
                random.nextInt(game.settings().windowWidth()),
                random.nextInt(game.settings().windowHeight()),
                true));
  }
}
