package fastloop.runtime.world;

import org.jspecify.annotations.Nullable;

/** The state that few instances have, made on first use so that the others stay small. */
public final class RareState implements Stateful {
  private static final Side[] SIDES = Side.values();

  private final Countdowns timers;
  private @Nullable TweenSet tweens;

  /** A bit for each side on which the last move was blocked. */
  private byte blocked;

  boolean isPinned;

  /** Whether the pin turns and scales with the owner. */
  boolean isAttached;

  double pinX;
  double pinY;

  @Nullable CheckedTransform checkedTransform;

  private @Nullable Approach approach;

  /** Where the instance was created, if its object keeps that. */
  double createdX;

  double createdY;
  boolean knowsCreation;

  RareState(NameTable timerNames) {
    timers = new Countdowns(timerNames);
  }

  public Countdowns timers() {
    return timers;
  }

  TweenSet tweens() {
    if (tweens == null) {
      tweens = new TweenSet();
    }
    return tweens;
  }

  @Nullable TweenSet tweensIfAny() {
    return tweens;
  }

  /** Whether the last move was blocked on that side. */
  public boolean isBlocked(Side side) {
    return (blocked & side.bit) != 0;
  }

  Approach approach() {
    if (approach == null) {
      approach = new Approach();
    }
    return approach;
  }

  void block(Side side) {
    blocked |= side.bit;
  }

  void unblock() {
    blocked = 0;
  }

  @Override
  public void state(StateVisitor fields) {
    timers.state(fields);
    tweens = fields.optional("tweens", tweens, TweenSet::new);
    for (Side side : SIDES) {
      if (fields.field(side.blockedName, isBlocked(side), false)) {
        blocked |= side.bit;
      }
    }
    isPinned = fields.field("pinned", isPinned, false);
    isAttached = fields.hashed().field("attached", isAttached, false);
    pinX = fields.field("X of the pin", pinX, 0);
    pinY = fields.field("Y of the pin", pinY, 0);
    StateVisitor internal = fields.internal();
    checkedTransform =
        internal.optional("checked transform", checkedTransform, CheckedTransform::new);
    approach = internal.optional("approach", approach, Approach::new);
    createdX = internal.field("X at creation", createdX, 0);
    createdY = internal.field("Y at creation", createdY, 0);
    knowsCreation = internal.field("knows its creation", knowsCreation, false);
  }
}
