package fastloop.runtime.world;

import fastloop.runtime.value.ValueSet;
import fastloop.runtime.value.ValueStore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds and steps a world's tweens. Each is kept with its value, so an instance's go with the
 * instance, and a global's outlast the frame.
 */
public final class Tweens implements Stateful {
  @Derived private final World world;

  /** The frame's own tweens, which are those of the zoom. */
  private final TweenSet ofFrame = new TweenSet();

  private long lastTurn;

  /** Stands for a tween that has never been started. */
  @Derived private final Tween idle = new Tween("");

  /** By turn. Gathered on first use, which follows any transfer. */
  @Derived private final TweenList listed = new TweenList();

  @Derived private final EasedSteps easedSteps = new EasedSteps();
  @Derived private boolean isGathered;

  Tweens(World world) {
    this.world = world;
  }

  /** The tween of a value of an instance or of the world, to be started. */
  public Tween of(ValueStore holder, String key) {
    gather();
    TweenSet set =
        holder instanceof WorldInstance instance ? instance.rareState().tweens() : worldSet(key);
    Tween tween = set.find(key);
    if (tween == null) {
      tween = new Tween(key);
      tween.bind(holder, declaredBy(holder));
      set.all.add(tween);
    }
    return tween;
  }

  /** The same, to be asked or stopped. */
  public Tween find(ValueStore holder, String key) {
    gather();
    TweenSet set = holder instanceof WorldInstance instance ? setOf(instance) : worldSet(key);
    Tween tween = set == null ? null : set.find(key);
    return tween == null ? idle : tween;
  }

  /** Null for an instance that has never had a tween. */
  public @Nullable TweenSet setOf(WorldInstance instance) {
    gather();
    return instance.hasRareState() ? instance.rareState().tweensIfAny() : null;
  }

  /** The running tweens of an instance, in words. */
  public List<String> describe(WorldInstance instance) {
    TweenSet set = setOf(instance);
    return set == null ? List.of() : set.describe();
  }

  /** Stops the tweens of the globals too. */
  public void stopAll() {
    gather();
    listed.stopAll();
  }

  private TweenSet worldSet(String key) {
    return key.equals(BuiltInNumber.ZOOM.label) ? ofFrame : world.application().tweens();
  }

  private ValueSet declaredBy(ValueStore holder) {
    return holder instanceof WorldInstance instance
        ? instance.declaredValues()
        : world.blueprint().globals();
  }

  void list(Tween tween) {
    tween.lookUpSteps(easedSteps);
    if (!tween.isListed()) {
      tween.turn = ++lastTurn;
      tween.join(listed);
    }
  }

  private void gather() {
    if (!isGathered) {
      isGathered = true;
      gatherAll();
    }
  }

  private void gatherAll() {
    List<Tween> found = new ArrayList<>();
    // The tween of a global that this frame lacks stands still, as the global does.
    for (Tween tween : world.application().tweens().all) {
      tween.leaveList();
      if (tween.bind(world, declaredBy(world))) {
        found.add(tween);
      }
    }
    gatherFrom(ofFrame, world, found);
    world.store().forEachPresent(instance -> gatherFrom(setOf(instance), instance, found));
    found.sort(Comparator.comparingLong(tween -> tween.turn));
    found.forEach(tween -> tween.lookUpSteps(easedSteps));
    found.stream().filter(Tween::needsTicks).forEach(tween -> tween.join(listed));
  }

  /** An edit may have removed a tween's value. */
  private void gatherFrom(@Nullable TweenSet set, ValueStore holder, List<Tween> found) {
    if (set != null) {
      set.all.removeIf(tween -> !tween.bind(holder, declaredBy(holder)));
      found.addAll(set.all);
    }
  }

  /** Follows a tick's events. */
  void advance(boolean isPaused) {
    gather();
    listed.advance(isPaused);
  }

  /** Follows events that ran outside a tick, so that a {@code Wait} among them keeps in step. */
  void takeFirstSteps() {
    gather();
    listed.takeFirstSteps();
  }

  private List<String> describeWorld() {
    gather();
    List<String> all = new ArrayList<>(world.application().tweens().describe());
    all.addAll(ofFrame.describe());
    return all;
  }

  @Override
  public void state(StateVisitor fields) {
    fields.shown("tweens", unused -> describeWorld());
    fields.part("of the frame", ofFrame);
    lastTurn = fields.internal().field("last turn", lastTurn, 0);
  }
}
