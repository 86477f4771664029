package fastloop.explain;

import fastloop.script.Action;
import fastloop.script.Expr;
import fastloop.script.Script;
import fastloop.script.Variable;
import fastloop.sound.Cue;
import fastloop.source.Printable;
import fastloop.vocabulary.Form;
import fastloop.vocabulary.Timers;
import fastloop.vocabulary.Viewing;
import fastloop.world.Camera;
import fastloop.world.Group;
import fastloop.world.Instance;
import fastloop.world.Timer;
import fastloop.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What one run of an action changed, with all that it started and called. */
final class Changes {
  /** A value, of an instance or else of no one. What it is called is put off until it is shown. */
  record Change(Optional<Instance> of, Supplier<String> name, Object before, Object after) {}

  private record Key(Object holder, Object what) {}

  private record Watched(Supplier<String> name, Object before, Supplier<Object> now) {}

  private final World world;
  private final Script script;
  private final Work own;
  private final List<Cue> cuesBefore;
  private final Map<Key, Watched> watched = new LinkedHashMap<>();
  private final Set<Instance> withTraitsWatched = new HashSet<>();

  final Few<Change> values;
  final Few<Selection.Sighting> created;
  final Set<Instance> destroyed = new LinkedHashSet<>();
  final List<Cue> cues = new ArrayList<>();

  Changes(Work own, World world, Script script, Detail detail) {
    this.own = own;
    this.world = world;
    this.script = script;
    cuesBefore = world.jukebox().cues();
    values = new Few<>(detail.most(8));
    created = new Few<>(detail.most(5));
  }

  /** Comes before the action's own run, and before each run of another within that. */
  void expect(Work work, Action action, Supplier<List<Instance>> kin) {
    Optional<Expr.Read> target = action.changed();
    target.ifPresent(it -> watchTarget(it, work, action));
    boolean isPlain = action.call().form() == Form.PLAIN || action.call().form() == Form.PIN;
    if (target.map(it -> it.variable() instanceof Variable.BuiltIn).orElse(isPlain)) {
      kin.get().forEach(this::watchTraits);
    }
    for (Expr argument : action.call().arguments()) {
      watchArgument(argument, work);
    }
    if (action.call().form() == Form.DESTROY) {
      destroyed.add(work.instances.get(0).owner());
    } else if (action.call().declaration().method().getDeclaringClass() == Viewing.class) {
      Camera camera = world.stage().camera();
      watch(world, "left", () -> "the display's left edge", () -> (double) camera.left());
      watch(world, "top", () -> "the display's top edge", () -> (double) camera.top());
      watch(world, "zoom", () -> "the zoom", camera::zoom);
    }
  }

  private void watchTarget(Expr.Read target, Work work, Action action) {
    Variable variable = target.variable();
    if (variable instanceof Variable.Local && work != own) {
      return;
    }
    Object holder =
        variable instanceof Variable.Local
            ? work.locals.orElseThrow()
            : target.owner() == null
                ? world
                : work.instances.get(action.named().indexOf(target.owner()));
    // Under its name, so that it is not listed again as a trait.
    Object what = variable instanceof Variable.BuiltIn ? Words.name(variable, script) : variable;
    watch(
        holder,
        what,
        () -> Words.name(variable, script),
        () -> Peek.value(variable, holder, script));
  }

  private void watchTraits(Instance instance) {
    if (withTraitsWatched.add(instance)) {
      for (Peek.Trait trait : Peek.TRAITS) {
        watch(instance, trait.name(), trait::name, () -> trait.reader().apply(instance));
      }
    }
  }

  private void watchArgument(Expr argument, Work work) {
    if (argument instanceof Expr.Handle handle && handle.type() == Group.class) {
      Group group = world.group(handle.number());
      watch(world, group, () -> Words.group(handle.number(), script), group::isActive);
    } else if (argument instanceof Expr.Constant constant
        && constant.value() instanceof Timer timer
        && !work.instances.isEmpty()) {
      Instance instance = work.instances.get(0);
      watch(
          instance,
          timer,
          () ->
              "ticks left on timer "
                  + Printable.quote(script.blueprint().timers().get(timer.number())),
          () -> Timers.ticksLeft(world, timer, instance));
    }
  }

  private void watch(Object holder, Object what, Supplier<String> name, Supplier<Object> now) {
    watched.computeIfAbsent(new Key(holder, what), unused -> new Watched(name, now.get(), now));
  }

  /** Comes after the action's own run. */
  void settle() {
    watched.forEach(
        (key, value) -> {
          Object after = value.now().get();
          if (Peek.differ(value.before(), after)) {
            Optional<Instance> of =
                key.holder() instanceof Instance it ? Optional.of(it) : Optional.empty();
            values.add(() -> new Change(of, value.name(), value.before(), after));
          }
        });
    world.jukebox().cues().stream().filter(cue -> !cuesBefore.contains(cue)).forEach(cues::add);
    watched.clear();
  }
}
