package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.geometry.Area;
import fastloop.runtime.input.Analogue;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.InputUse;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.Typing;
import fastloop.runtime.world.DisplayState;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Random input for one attempt. Each attempt has its own favourite inputs and its own pace, since
 * even odds for everything only shiver on the spot.
 */
final class RandomInput {
  private static final double[] ODDS = {0.15, 0.5, 0.9};
  private static final int[] PACES = {4, 10, 24};
  private static final int LONGEST_WAIT = 120;

  private final SplittableRandom random;
  private final FrameNotes notes;
  private final List<TickInput> used = new ArrayList<>();
  private final List<Double> odds = new ArrayList<>();
  private final int pace;
  private final boolean pressesSingly;
  private final boolean points;
  private final boolean isPatient;
  private TickInput held;
  private int ticksLeft;

  RandomInput(SplittableRandom random, FrameNotes notes, TickInput before, boolean isPaused) {
    this.random = random;
    this.notes = notes;
    boolean isMenu = isPaused || notes.player() == FrameNotes.NO_PLAYER;
    for (TickInput input : notes.inputs) {
      if (random.nextDouble() < (isMenu ? 0.5 : chanceOfUse(input))) {
        used.add(input);
        odds.add(ODDS[random.nextInt(ODDS.length)]);
      }
    }
    pace = PACES[random.nextInt(isMenu ? 2 : PACES.length)];
    pressesSingly = random.nextInt(4) < (isMenu ? 3 : 1);
    points =
        used.stream().anyMatch(input -> input.buttons() != 0)
            || (notes.followsPointer() && random.nextBoolean());
    isPatient = random.nextInt(5) == 0;
    held = before;
    ticksLeft = random.nextBoolean() ? 0 : random.nextInt(pace);
  }

  /** Each control, key and button that a frame names, and Enter to stand for any key. */
  static List<TickInput> readBy(InputUse use) {
    List<TickInput> inputs = new ArrayList<>();
    for (int seat = 0; seat < TickInput.MAX_PLAYERS; seat++) {
      for (Control control : Control.values()) {
        if (use.named().holds(seat, control)) {
          inputs.add(TickInput.NONE.with(seat, control));
        }
      }
    }
    use.named()
        .keys()
        .plus(KeySet.of(Key.ENTER))
        .list()
        .forEach(key -> inputs.add(TickInput.NONE.with(key)));
    Stream.of(Button.values())
        .filter(use.named()::holds)
        .forEach(it -> inputs.add(TickInput.NONE.with(it)));
    if (use.readsWheel()) {
      inputs.add(TickInput.NONE.with(Analogue.ofWheel(1)));
      inputs.add(TickInput.NONE.with(Analogue.ofWheel(-1)));
    }
    if (use.readsTyping()) {
      inputs.add(TickInput.NONE.with(new Typing(0, "a")));
    }
    return List.copyOf(inputs);
  }

  private double chanceOfUse(TickInput input) {
    if (notes.interrupts(input)) {
      return 0.02;
    }
    return notes.steers(input) || input.held() != 0 ? 0.7 : 0.15;
  }

  /** Whether there will be long waits, as for a lift. */
  boolean isPatient() {
    return isPatient;
  }

  TickInput next(RunningGame game) {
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
    Pointer pointer = points && random.nextInt(3) > 0 ? somewhere(game) : held.pointer();
    held = choose().with(pointer);
    return held;
  }

  private TickInput choose() {
    if (pressesSingly) {
      return used.isEmpty() || random.nextInt(4) == 0
          ? TickInput.NONE
          : used.get(random.nextInt(used.size()));
    }
    TickInput chosen = TickInput.NONE;
    for (int at = 0; at < used.size(); at++) {
      if (random.nextDouble() < odds.get(at)) {
        chosen = chosen.plus(used.get(at));
      }
    }
    return chosen;
  }

  /** Half of the time on an instance, so that small things get clicked too. */
  private Pointer somewhere(RunningGame game) {
    List<WorldInstance> instances = game.world().instances();
    Optional<Pointer> onInstance =
        !instances.isEmpty() && random.nextBoolean()
            ? pointerAt(instances.get(random.nextInt(instances.size())), game)
            : Optional.empty();
    return onInstance.orElseGet(
        () ->
            new Pointer(
                random.nextInt(game.settings().windowWidth()),
                random.nextInt(game.settings().windowHeight()),
                true));
  }

  /** Empty if the middle of the instance is not in the window. */
  static Optional<Pointer> pointerAt(WorldInstance target, RunningGame game) {
    int width = game.settings().windowWidth();
    int height = game.settings().windowHeight();
    DisplayState display = game.world().display();
    Area box = Area.of(target.shape(), target.pixelX(), target.pixelY());
    double x = box.left() + box.width() / 2.0;
    double y = box.top() + box.height() / 2.0;
    if (!display.layerState(target.layer()).layer().pinned()) {
      x = width * (x - display.frameX(0)) / (display.frameX(width) - display.frameX(0));
      y = height * (y - display.frameY(0)) / (display.frameY(height) - display.frameY(0));
    }
    return x >= 0 && x < width && y >= 0 && y < height
        ? Optional.of(new Pointer((int) x, (int) y, true))
        : Optional.empty();
  }
}
