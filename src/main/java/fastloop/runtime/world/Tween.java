package fastloop.runtime.world;

import fastloop.runtime.value.Fault;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.Numbers;
import fastloop.runtime.value.ValueSet;
import fastloop.runtime.value.ValueStore;
import org.jspecify.annotations.Nullable;

/** Moves one number, step by step. It stays with its holder afterwards, to be started again. */
public final class Tween implements Stateful {
  // A bit for the events that have still to hear of a landing.
  private static final int EVENTS_OF_PLAY = 1;
  private static final int EVENTS_OF_PAUSE = 2;

  /** A declared value's key, or the label of a {@link BuiltInNumber}. */
  private String key;

  private double from;
  private double to;

  /** Both are 0 while the tween is not running. */
  private long steps;

  /** Behind the times while the list takes the steps. */
  private long stepsTaken;

  private Easing easing = Easing.LINEAR;
  private boolean runsWhenPaused;
  private int unaware;

  /** Tweens step in this order, which matters to a pinned part and to a counter's range. */
  long turn;

  /** Null unless the tween needs ticks. */
  @Derived private @Nullable TweenList list;

  @Derived private int place;
  @Derived private int starts;
  @Derived private double[] progress = EasedSteps.NOT_KEPT;
  @Derived private ValueStore holder;

  /** The holder, unless that is the world. */
  @Derived private @Nullable WorldInstance instance;

  @Derived private @Nullable BuiltInNumber builtIn;
  @Derived private int slot;
  @Derived private String name = "";

  @SuppressWarnings("NullAway.Init") // The holder comes with bind.
  Tween(String key) {
    this.key = key;
  }

  /** Finds the value in its holder. False if the holder has no such number. */
  boolean bind(ValueStore holder, ValueSet declared) {
    this.holder = holder;
    instance = holder instanceof WorldInstance it ? it : null;
    for (int i = 0; i < declared.entries().size(); i++) {
      ValueSet.Entry entry = declared.entries().get(i);
      if (entry.key().equals(key) && entry.kind() == Kind.NUMBER) {
        slot = entry.slot();
        name = entry.name();
        return true;
      }
    }
    name = key;
    builtIn = BuiltInNumber.labelled(key);
    return builtIn != null;
  }

  String key() {
    return key;
  }

  /** Starts afresh from the present value, on the time of the running event. */
  public void start(World world, double target, long stepCount, Easing curve) {
    double now = builtIn == null ? holder.number(slot) : builtIn.get(holder);
    // No easing overshoots by the whole way, so every step is then finite.
    Numbers.finite(target + (target - now));
    Numbers.finite(now - (target - now));
    if (builtIn != null) {
      builtIn.checkTarget(holder, target);
    }
    takeStepsBack();
    from = now;
    to = target;
    steps = stepCount;
    stepsTaken = 0;
    easing = curve;
    runsWhenPaused = world.eventRunsWhenPaused();
    starts++;
    world.tweens().list(this);
    handOver();
  }

  void lookUpSteps(EasedSteps tables) {
    progress = tables.of(easing, steps);
  }

  /** Leaves the value where it is. */
  public void stop() {
    takeStepsBack();
    from = 0;
    to = 0;
    steps = 0;
    stepsTaken = 0;
    easing = Easing.LINEAR;
    progress = EasedSteps.NOT_KEPT;
    runsWhenPaused = false;
  }

  public boolean isRunning() {
    return steps != 0;
  }

  /** Whether the running event has its first tick since the tween landed. */
  public boolean ends(World world) {
    return (unaware & (world.eventRunsWhenPaused() ? EVENTS_OF_PAUSE : EVENTS_OF_PLAY)) != 0;
  }

  /** Whether the tween is running, or landed with the last step. */
  public boolean isUnderWay() {
    return isRunning() || (unaware & EVENTS_OF_PAUSE) != 0;
  }

  /** Changes with each start, by which {@code why} knows the sentence that started the tween. */
  public int starts() {
    return starts;
  }

  boolean isListed() {
    return list != null;
  }

  void join(TweenList next) {
    int where =
        builtIn == null
            ? slot
            : builtIn == BuiltInNumber.X
                ? TweenList.X
                : builtIn == BuiltInNumber.Y ? TweenList.Y : TweenList.OTHER;
    next.add(this, holder, where);
  }

  void setPlace(TweenList in, int index) {
    list = in;
    place = index;
  }

  void leaveList() {
    takeStepsBack();
    list = null;
  }

  private long stepsSoFar() {
    return list != null && list.hasTakenOver(place) ? list.stepsTaken(place) : stepsTaken;
  }

  private void takeStepsBack() {
    stepsTaken = stepsSoFar();
    if (list != null) {
      list.handBack(place);
    }
  }

  boolean isOfTheGone() {
    return instance != null && !instance.isPresent();
  }

  /** Follows a tick's events. False once there is nothing more to do. */
  boolean advance(boolean isPaused) {
    if (isOfTheGone()) {
      return false;
    }
    takeStepsBack();
    unaware = isPaused ? unaware & EVENTS_OF_PLAY : 0;
    if (steps != 0 && (!isPaused || runsWhenPaused || stepsTaken == 0)) {
      step();
    }
    handOver();
    return needsTicks();
  }

  private void handOver() {
    if (list != null && unaware == 0 && stepsTaken < progress.length) {
      list.takeOver(place, progress, (int) stepsTaken, from, to);
    }
  }

  /** Follows events that ran outside a tick. False once there is nothing more to do. */
  boolean takeFirstStep() {
    if (isOfTheGone()) {
      return false;
    }
    if (steps != 0 && stepsSoFar() == 0) {
      takeStepsBack();
      step();
    }
    return needsTicks();
  }

  boolean needsTicks() {
    return steps != 0 || unaware != 0;
  }

  private void step() {
    if (++stepsTaken < steps) {
      set(from + (to - from) * easing.after(stepsTaken, steps));
    } else {
      set(to);
      stop();
      unaware = EVENTS_OF_PLAY | EVENTS_OF_PAUSE;
    }
  }

  void set(double number) {
    try {
      if (builtIn == null) {
        holder.setNumber(slot, number);
      } else if (instance != null) {
        builtIn.set(instance, number);
      } else {
        ((World) holder).display().camera().setZoom(number);
      }
    } catch (Fault fault) {
      // No sentence is running, so the error has no line.
      throw new Fault("in a tween of " + name + ", " + fault.problem(), fault.fix());
    }
  }

  @Override
  public String toString() {
    return name
        + " to "
        + Numbers.text(to)
        + (easing == Easing.LINEAR ? "" : " using " + easing.name())
        + ", step "
        + stepsSoFar()
        + " of "
        + steps;
  }

  @Override
  public void state(StateVisitor fields) {
    key = fields.field("value", key, "");
    from = fields.field("from", from, 0);
    to = fields.hashed().field("to", to, 0);
    steps = fields.hashed().field("steps", steps, 0);
    stepsTaken = fields.hashed().field("steps taken", stepsSoFar(), 0);
    easing = Easing.named(fields.field("easing", easing.name(), Easing.LINEAR.name()));
    runsWhenPaused = fields.field("runs when paused", runsWhenPaused, false);
    unaware = fields.field("unaware of the landing", unaware, 0);
    turn = fields.field("turn", turn, 0);
  }
}
