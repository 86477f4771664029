package fastloop.advice;

import fastloop.script.Action;
import fastloop.script.Condition;
import fastloop.script.Event;
import fastloop.script.Script;
import fastloop.script.Selector;
import fastloop.vocabulary.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Every sentence of a script with what is selected there, and how its loops call each other. */
final class Survey {
  /** Games nest a few loops. Following no further keeps the work linear in the sheet's size. */
  static final int MOST_LOOPS_FOLLOWED = 6;

  private record Inheritance(int loop, Selector column) {}

  final Script script;
  final Census census;
  final Kinship kinship;

  private final List<Step> steps = new ArrayList<>();
  private final List<Step.Does> actions = new ArrayList<>();
  private final Map<Integer, List<Step.Does>> callers = new HashMap<>();
  private final Map<Inheritance, Breadth> inherited = new HashMap<>();

  Survey(Script script) {
    this.script = script;
    census = new Census(script);
    kinship = new Kinship(script);
    for (Event event : script.events()) {
      walk(new Step.Site(event, Sentences.loopOf(event), Step.Site.NONE, Picks.NONE));
    }
  }

  private void walk(Step.Site start) {
    Event event = start.event();
    Step.Site site = start;
    for (Condition condition : event.conditions()) {
      site = add(new Step.Asks(site, condition), site.picks().after(condition));
    }
    site = walk(event.actions(), site);
    for (Event child : event.children()) {
      walk(new Step.Site(child, site.loop(), site.previous(), site.picks()));
    }
    Picks leftOver = start.picks().narrow(event.splitByElse().stream().toList(), Breadth.SOME);
    walk(event.otherwise(), new Step.Site(event, start.loop(), start.previous(), leftOver));
  }

  private Step.Site walk(List<Action> fellows, Step.Site start) {
    Step.Site site = start;
    for (Action action : fellows) {
      Step.Does step = new Step.Does(site, action, fellows);
      actions.add(step);
      if (step.form() == Form.START_LOOP || step.form() == Form.CALL) {
        callers.computeIfAbsent(action.call().routine(), unused -> new ArrayList<>()).add(step);
      }
      site = add(step, site.picks().after(action));
    }
    return site;
  }

  private Step.Site add(Step step, Picks after) {
    steps.add(step);
    return new Step.Site(step.site().event(), step.loop(), steps.size() - 1, after);
  }

  /** In sheet order. */
  List<Step.Does> actions() {
    return actions;
  }

  /** Carries a state that never changes along every path from an event's start to its children. */
  <S> void follow(S initial, BiFunction<S, Step, S> next) {
    List<S> after = new ArrayList<>();
    for (Step step : steps) {
      int previous = step.site().previous();
      after.add(next.apply(previous == Step.Site.NONE ? initial : after.get(previous), step));
    }
  }

  /** The actions that start a loop. */
  List<Step.Does> callers(int loop) {
    return callers.getOrDefault(loop, List.of());
  }

  /** Functions and signals count as loops here, since they inherit selections alike. */
  boolean isFastLoop(int loop) {
    return loop != Step.Site.NONE && !script.routines().containsKey(loop);
  }

  String loopName(int loop) {
    return script.blueprint().loops().get(loop);
  }

  /** Whether more than one instance can be selected when a step is reached. */
  boolean maySelectSeveral(Step step, Selector name) {
    return census.mayBeSeveral(name) && breadth(step, name) != Breadth.ONE;
  }

  /** Whether a caller can hand more than one instance to its loop. */
  boolean mayPassSeveral(Step.Does caller, Selector name) {
    return census.mayBeSeveral(name)
        && breadth(caller.passedOn(), caller.loop(), name, 0) != Breadth.ONE;
  }

  /** The most that can be selected when a step is reached, whoever has started its loop. */
  Breadth breadth(Step step, Selector name) {
    return breadth(step.picks(), step.loop(), name, 0);
  }

  private Breadth breadth(Picks picks, int loop, Selector name, int depth) {
    Picks.Pick own = picks.of(name);
    return own.renewed() || own.breadth() == Breadth.ONE || loop == Step.Site.NONE
        ? own.breadth()
        : own.breadth().atMost(inherited(new Inheritance(loop, name.column()), depth));
  }

  private Breadth inherited(Inheritance of, int depth) {
    // What is not followed, such as a loop that starts itself, is given the benefit of the doubt.
    Breadth known =
        depth > MOST_LOOPS_FOLLOWED ? Breadth.ONE : inherited.putIfAbsent(of, Breadth.ONE);
    if (known != null) {
      return known;
    }
    Breadth widest = Breadth.ONE;
    for (Step.Does caller : callers(of.loop)) {
      Breadth passed = breadth(caller.passedOn(), caller.loop(), of.column, depth + 1);
      widest = passed.compareTo(widest) > 0 ? passed : widest;
      if (widest == Breadth.ALL) {
        break;
      }
    }
    inherited.put(of, widest);
    return widest;
  }
}
