package fastloop.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a generated event and its parents have named so far. */
final class View {
  private final Cast cast;
  private final Chance chance;
  private final List<String> mentioned = new ArrayList<>();
  private final Set<String> tested = new HashSet<>();

  /** Columns that are surely narrowed, picked anew or created. */
  private final Set<String> chosen = new HashSet<>();

  View(Cast cast, Chance chance) {
    this.cast = cast;
    this.chance = chance;
  }

  View copy() {
    View copy = new View(cast, chance);
    copy.mentioned.addAll(mentioned);
    copy.tested.addAll(tested);
    copy.chosen.addAll(chosen);
    return copy;
  }

  String forCondition() {
    return chance.of(!mentioned.isEmpty() && chance.percent(40) ? mentioned : cast.names);
  }

  /** A name that an action may use: no other name for its instances is narrowed in its place. */
  String forAction() {
    List<String> liked = mentioned.stream().filter(this::isSafe).toList();
    List<String> safe = cast.names.stream().filter(this::isSafe).toList();
    return chance.of(!liked.isEmpty() && chance.percent(70) ? liked : safe);
  }

  boolean allowsActions() {
    return cast.names.stream().anyMatch(this::isSafe);
  }

  private boolean isSafe(String name) {
    return chosen.contains(cast.column(name))
        || tested.stream().noneMatch(other -> cast.shareInstances(name, other));
  }

  void noteCondition(String condition) {
    boolean narrowsAll = !condition.contains("not ") && !condition.contains(" or ");
    String naming = condition.replaceAll("N(Picked|Objects)\\(\"\\w+\"\\)", "");
    for (String name : cast.names) {
      if (naming.contains("(\"" + name + "\")")) {
        mentioned.add(name);
        tested.add(name);
        if (narrowsAll) {
          chosen.add(cast.column(name));
        }
      }
    }
  }

  void noteCreation(String object) {
    mentioned.add(object);
    chosen.add(object);
  }
}
