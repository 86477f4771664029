package fastloop.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a random valid frame. The same seed gives the same frame. */
final class SheetGenerator {
  private static final Pattern CREATED = Pattern.compile("Create (\\(\"\\w+\"\\))");

  /** What a sheet is meant to strain. */
  private enum Theme {
    FEW(64, 20, 8),
    CROWD(16, 10, 36),
    HORDE(6, 4, 150),
    /** One loop is started from many different selections. */
    CALLERS(10, 6, 8),
    /** Thousands of instances come and go while waits are pending. */
    CHURN(4, 150, 8);

    final int share;
    final int ticks;
    final int mostOfAnObject;

    Theme(int share, int ticks, int mostOfAnObject) {
      this.share = share;
      this.ticks = ticks;
      this.mostOfAnObject = mostOfAnObject;
    }
  }

  private final Chance chance;
  private final Theme theme;
  private final Cast cast;
  private final List<String> loops;
  private final Terms terms;
  private final int mostInstances;
  private final int elseShare;

  SheetGenerator(long seed) {
    chance = new Chance(seed);
    theme =
        chance.of(
            Stream.of(Theme.values())
                .flatMap(it -> Collections.nCopies(it.share, it).stream())
                .toList());
    cast = new Cast(chance, theme.mostOfAnObject);
    loops = List.of("p", "q", "r").subList(0, chance.between(1, 3));
    elseShare = chance.of(List.of(10, 20, 70));
    terms = new Terms(chance, cast, loops);
    mostInstances = chance.between(theme.mostOfAnObject / 2, theme.mostOfAnObject + 2);
  }

  int ticks() {
    return theme.ticks;
  }

  Node sheet() {
    List<Node> keys = new ArrayList<>();
    keys.add(Node.leaf("globals: {G: 1, H: 2, On: true, Word: \"a\", Sum: 0, Fuel: 5}"));
    keys.addAll(cast.declarations());
    keys.add(Node.of("events:", events()));
    return Node.of("", keys);
  }

  private List<Node> events() {
    List<Node> events = new ArrayList<>();
    for (int i = chance.between(2, theme == Theme.FEW ? 8 : 4); i > 0; i--) {
      events.add(event(chance.percent(8) ? List.of("Start of frame") : List.of(), -1, view(), 0));
    }
    for (int loop = 0; loop < loops.size(); loop++) {
      for (int i = chance.between(1, 2); i > 0; i--) {
        insert(events, event(List.of(onLoop(loop)), loop, view(), 0));
      }
      insert(events, caller(loops.get(loop), 0));
      insert(events, caller(loops.get(loop), 1));
    }
    for (int i = theme == Theme.CALLERS ? 24 : 0; i > 0; i--) {
      insert(events, caller(loops.get(0), chance.between(1, 3)));
    }
    group(events, "Inner");
    group(events, "Outer");
    String first = "\"" + loops.get(0) + "\"";
    insert(
        events,
        Node.event(List.of(onLoop(0), "LoopIndex(" + first + ") >= 2"), "Stop loop " + first));
    events.add(Node.event(List.of(), "Set Fuel to 5"));
    cast.objects.forEach(object -> keepInBounds(events, object));
    if (theme == Theme.CHURN) {
      churn(events, chance.of(cast.objects));
    }
    return events;
  }

  private View view() {
    return new View(cast, chance);
  }

  private String onLoop(int loop) {
    return "On loop \"" + loops.get(loop) + "\"";
  }

  private void insert(List<Node> events, Node event) {
    events.add(chance.between(0, events.size()), event);
  }

  private void group(List<Node> events, String name) {
    int from = chance.between(0, events.size() - 1);
    List<Node> members = events.subList(from, Math.min(events.size(), from + chance.between(1, 2)));
    List<Node> keys =
        List.of(
            Node.leaf("group: " + name),
            Node.leaf("active: " + chance.percent(90)),
            Node.of("events:", members));
    members.clear();
    events.add(from, Node.of("-", keys));
  }

  private List<String> conditions(View view, int count) {
    return Stream.generate(new ConditionWriter(chance, cast, terms, view)::line)
        .limit(count)
        .toList();
  }

  private Node caller(String loop, int conditionCount) {
    View view = view();
    List<String> conditions = conditions(view, conditionCount);
    return view.allowsActions()
        ? Node.event(
            conditions, new ActionWriter(chance, cast, terms, view, List.of(loop), loops).start())
        : Node.event(conditions, "Start loop \"" + loop + "\" 1");
  }

  /** The loop is the number of the one whose event this is, or -1. */
  private Node event(List<String> trigger, int loop, View view, int depth) {
    List<String> conditions = new ArrayList<>(trigger);
    conditions.addAll(
        conditions(
            view,
            chance.of(
                depth == 0 ? List.of(0, 1, 1, 1, 1, 2, 2, 2, 3, 4) : List.of(0, 0, 1, 1, 1, 2))));
    if (chance.percent(15) && view.allowsActions()) {
      // The compiler has a path of its own for the smallest events.
      ActionWriter writer = new ActionWriter(chance, cast, terms, view, loops, loops);
      return Node.event(conditions, writer.tally());
    }
    List<String> otherwise =
        chance.percent(elseShare) && conditions.size() > trigger.size()
            ? new ActionWriter(
                    chance, cast, terms, view.copy(), loop < 0 ? loops : List.of(), loops)
                .lines(chance.between(1, 3))
            : List.of();
    List<String> actions =
        new ArrayList<>(
            new ActionWriter(chance, cast, terms, view, loops, loops).lines(chance.between(1, 4)));
    if (loop >= 0 && actions.stream().anyMatch(action -> action.contains("Start loop"))) {
      // Loops may start each other and themselves, but only a few times in a tick.
      conditions.add("Fuel > 0");
      actions.add(0, "Subtract 1 from Fuel");
    }
    if (actions.stream().anyMatch(action -> action.endsWith("Destroy")) && chance.percent(60)) {
      // Otherwise little would be left for the other events.
      conditions.add("Tick mod 3 = " + chance.between(0, 2));
    }
    CREATED
        .matcher(String.join("\n", actions))
        .results()
        .map(found -> found.group(1))
        .distinct()
        .forEach(object -> conditions.add("NObjects" + object + " < " + 2 * mostInstances));
    List<Node> children = new ArrayList<>();
    for (int i = depth < 3 && chance.percent(35 - 8 * depth) ? chance.between(1, 2) : 0;
        i > 0;
        i--) {
      children.add(event(List.of(), loop, view.copy(), depth + 1));
    }
    return Node.event(conditions, actions, otherwise, children);
  }

  /** Keeps an object from dying out, from swarming, and from standing still. */
  private void keepInBounds(List<Node> events, String name) {
    String object = Terms.quoted(name);
    String anywhere = "at (Random(%s), Random(%s))".formatted(cast.field, cast.field);
    events.add(
        Node.event(
            List.of(
                "NObjects" + object + " > " + mostInstances,
                "Random(NObjects" + object + ") + 0 * V" + object + " >= " + mostInstances * 2 / 3),
            "(" + name + ") Destroy"));
    List<String> few =
        List.of("NObjects" + object + " < " + chance.between(1, mostInstances * 2 / 3 + 1));
    String create = "Create " + object + " " + anywhere;
    String vary = "Set V" + object + " to Random(4)";
    for (int i = chance.of(List.of(0, 1, 2, 2, 3, 3, 3, 3)); i > 0; i--) {
      insert(events, Node.event(few, create, vary, create, vary));
    }
    if (chance.percent(75)) {
      insert(
          events,
          Node.event(
              List.of("Random(3 + 0 * V" + object + ") = 0"),
              "(" + name + ") Set position " + anywhere,
              "(" + name + ") Set W to Random(3)",
              "(" + name + ") Toggle F"));
    }
  }

  private void churn(List<Node> events, String name) {
    String object = Terms.quoted(name);
    insert(events, Node.event(List.of(), "Start loop \"spawn\" " + chance.between(10, 40)));
    events.add(
        Node.event(
            List.of("On loop \"spawn\""),
            List.of("Create " + object + " at (Random(" + cast.field + "), LoopIndex(\"spawn\"))"),
            List.of(),
            List.of(
                Node.event(List.of("Random(8) > 0"), "(" + name + ") Destroy"),
                Node.event(
                    List.of("Random(4) = 0"),
                    "Wait Random(" + chance.of("5", "60") + ") ticks",
                    "Add NPicked" + object + " to Sum",
                    "Add Fixed" + object + " to Sum",
                    "(" + name + ") Destroy"))));
  }
}
