package fastloop.explain;

import fastloop.compile.Observer;
import fastloop.script.Action;
import fastloop.script.Condition;
import fastloop.script.Event;
import fastloop.script.Expr;
import fastloop.script.Script;
import fastloop.script.Selector;
import fastloop.vocabulary.Declaration;
import fastloop.vocabulary.Form;
import fastloop.vocabulary.Timers;
import fastloop.vocabulary.Vocabulary;
import fastloop.world.Clock;
import fastloop.world.Group;
import fastloop.world.Instance;
import fastloop.world.Items;
import fastloop.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;

/** Records, on one tick, the visits to an event and to all the events that could lead to it. */
final class Witness extends Follower {
  /** An action, and the tick on which it last ran. */
  record Deed(Action action, long tick) {}

  /** A pass through one frame's events. */
  record Round(Script script, Pass pass, boolean isPaused) {}

  private static final Declaration PAUSE = Vocabulary.STANDARD.declaration(Timers.class, "pause");

  private final long asked;
  private final Detail detail;
  private final Set<Event> targets = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Event, Visits> visits = new IdentityHashMap<>();
  private final Deque<Visit> open = new ArrayDeque<>();

  /** The runs under way whose changes are wanted. */
  private final Map<Work, Changes> changing = new HashMap<>();

  private final Map<Group, Deed> switched = new HashMap<>();
  private final IdentityHashMap<Event, Map<Integer, Deed>> switchedOff = new IdentityHashMap<>();
  private Optional<Action> lastReturn = Optional.empty();
  private Optional<List<Selection>> selectionsToCome = Optional.empty();

  final List<Round> rounds = new ArrayList<>();
  Optional<Deed> lastPause = Optional.empty();

  /** The last ticks before the one asked about. */
  OptionalLong lastReached = OptionalLong.empty();

  OptionalLong lastRan = OptionalLong.empty();

  /** Whether the instance of interest was there at any point of the tick. */
  boolean sawInstance;

  Witness(List<Site> wanted, List<Site> sites, long asked, Detail detail) {
    this.asked = asked;
    this.detail = detail;
    wanted.forEach(site -> targets.add(site.event()));
    Deque<Site> waiting = new ArrayDeque<>(wanted);
    while (!waiting.isEmpty()) {
      Site site = waiting.remove();
      if (!visits.containsKey(site.event())) {
        visits.put(site.event(), new Visits(detail));
        waiting.addAll(site.leadsAmong(sites));
      }
    }
  }

  Visits visitsTo(Site site) {
    return Objects.requireNonNull(visits.get(site.event()));
  }

  /** What had switched off a group round an event, unless it had been off from the start. */
  Optional<Deed> whatSwitchedOff(int group, Site site) {
    return Optional.ofNullable(switchedOff.getOrDefault(site.event(), Map.of()).get(group));
  }

  @Override
  boolean isAwake() {
    return tick() == asked;
  }

  /** The visit under way, if it is being recorded. */
  private Optional<Visit> recorded() {
    return Optional.ofNullable(open.peek()).filter(it -> isAwake() && visits.containsKey(it.event));
  }

  @Override
  public void beginning(Script script, Pass pass, World world) {
    super.beginning(script, pass, world);
    if (isAwake()) {
      rounds.add(new Round(script, pass, !world.clock(Clock.PAUSABLE).isRunning()));
      sawInstance |= world.instances().stream().anyMatch(detail::singlesOut);
    }
  }

  @Override
  public void approaching(Event event) {
    Visits account = isAwake() ? visits.get(event) : null;
    if (account == null) {
      return;
    }
    List<Integer> off =
        event.groups().stream().filter(it -> !world().group(it).isActive()).toList();
    account.groupsOff.addAll(off);
    for (int group : off) {
      Deed deed = switched.get(world().group(group));
      if (deed != null) {
        switchedOff.computeIfAbsent(event, unused -> new HashMap<>()).put(group, deed);
      }
    }
    if (off.isEmpty()) {
      account.returnBefore = lastReturn;
    }
  }

  @Override
  public void reached(Event event) {
    super.reached(event);
    open.push(new Visit(event, trail(), false));
    recorded().ifPresent(unused -> Objects.requireNonNull(visits.get(event)).reached++);
    if (!isAwake() && targets.contains(event)) {
      lastReached = OptionalLong.of(tick());
    }
  }

  @Override
  public void resumed(Event event, Action wait) {
    super.resumed(event, wait);
    open.push(new Visit(event, trail(), true));
    open.element().ranElse = event.otherwise().contains(wait);
    recorded().ifPresent(unused -> Objects.requireNonNull(visits.get(event)).resumed++);
  }

  @Override
  public void runningThen() {
    open.element().ran = true;
    if (!isAwake() && targets.contains(open.element().event)) {
      lastRan = OptionalLong.of(tick());
    }
  }

  @Override
  public void runningElse() {
    open.element().ranElse = true;
  }

  @Override
  public void left() {
    super.left();
    close();
  }

  private void close() {
    Visit visit = open.pop();
    Visits account = isAwake() ? visits.get(visit.event) : null;
    if (account == null) {
      return;
    }
    boolean isKept = (!visit.hadTurns || visit.ranElse) && visit.concerns(detail);
    if (isKept) {
      account.add(visit);
    }
    if (visit.isTurn()) {
      Visit whole = open.element();
      whole.hadTurns |= isKept || visit.hadTurns;
      // For the instance of interest, a condition that gave it no turn has not held.
      whole.lastTest().held = whole.hadTurns;
    }
  }

  @Override
  public void after() {
    super.after();
    while (!open.isEmpty()) {
      open.element().brokeOff = true;
      close();
    }
  }

  @Override
  public void testing(Condition condition) {
    super.testing(condition);
    recorded().ifPresent(visit -> visit.tests.add(new Visit.Tested(condition)));
    selectionsToCome = recorded().map(visit -> visit.lastTest().before);
  }

  @Override
  public void held(Condition condition) {
    super.held(condition);
    recorded().ifPresent(visit -> visit.lastTest().held = true);
    selectionsToCome =
        recorded().filter(unused -> !takesTurns(condition)).map(visit -> visit.lastTest().after);
    if (isAwake() && takesTurns(condition)) {
      open.push(open.element().turn(trail()));
    }
  }

  @Override
  public void passed(Condition condition) {
    super.passed(condition);
    if (isAwake() && takesTurns(condition)) {
      close();
    }
  }

  @Override
  public void acting(Action action) {
    super.acting(action);
    selectionsToCome =
        recorded()
            .map(
                visit -> {
                  List<Selection> before = new ArrayList<>();
                  visit.actions.add(
                      new Visit.Acted(action, visit.ranElse, before, new Few<>(detail.most(5))));
                  return before;
                });
  }

  @Override
  void picked(Selector object, Supplier<List<Instance>> instances) {
    selectionsToCome.ifPresent(
        it -> it.add(Selection.of(object, instances.get(), world(), detail)));
  }

  @Override
  public Observer performing(Action action) {
    Expr.Call call = action.call();
    if (call.form() == Form.RETURN) {
      lastReturn = Optional.of(action);
    } else if (call.declaration().equals(PAUSE) && !isAwake()) {
      lastPause = Optional.of(new Deed(action, tick()));
    }
    Site.groupOf(action).ifPresent(it -> switched.put(world().group(it), new Deed(action, tick())));
    return super.performing(action);
  }

  @Override
  void began(Work work) {
    if (work.action.isEmpty()) {
      return;
    }
    Optional<Visit> visit = recorded().filter(unused -> detail.covers(work.instances));
    if (visit.isPresent()) {
      List<Visit.Acted> actions = visit.get().actions;
      actions.get(actions.size() - 1).runs().add(() -> newRun(work, visit.get()));
    }
    changing
        .values()
        .forEach(it -> it.expect(work, work.action.get(), () -> withKin(work.instances)));
  }

  private Visit.Run newRun(Work work, Visit visit) {
    Changes changes = new Changes(work, world(), script(), detail);
    if (targets.contains(visit.event)) {
      changing.put(work, changes);
    }
    return new Visit.Run(work, changes);
  }

  @Override
  protected void saw(Expr part, Object value) {
    if (recorded().isPresent()) {
      Object kept = value instanceof Items list ? list.snapshot() : value;
      work().ifPresent(work -> work.seen.add(new Work.Seen(part, kept)));
    }
  }

  @Override
  void ended(Work work) {
    if (work.action.isEmpty()) {
      recorded()
          .filter(visit -> !visit.tests.isEmpty() && detail.covers(work.instances))
          .ifPresent(visit -> addTrial(work, visit.lastTest()));
      return;
    }
    if (work.result.orElse(null) instanceof Instance made) {
      sawInstance |= withKin(List.of(made)).stream().anyMatch(detail::singlesOut);
      changing.values().forEach(it -> it.created.add(() -> new Selection.Sighting(made)));
    }
    Optional.ofNullable(changing.remove(work)).ifPresent(Changes::settle);
  }

  private void addTrial(Work work, Visit.Tested tested) {
    Optional<Boolean> answer =
        work.result.filter(Boolean.class::isInstance).map(Boolean.class::cast);
    tested
        .trials
        .computeIfAbsent(
            new Visit.Tested.Kind(work.sentence, answer), unused -> new Few<>(detail.most(3)))
        .add(
            () ->
                new Visit.Trial(
                    work, work.instances.stream().map(Selection.Sighting::new).toList()));
  }
}
