package fastloop.check;

import static fastloop.source.Printable.quote;

import fastloop.frame.Frame;
import fastloop.frame.SheetEntry;
import fastloop.input.Bindings;
import fastloop.script.Expr;
import fastloop.source.Diagnostics;
import fastloop.source.Names;
import fastloop.syntax.Speller;
import fastloop.syntax.Term;
import fastloop.world.Loop;
import fastloop.world.Memory;
import fastloop.world.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Numbers the loops, groups, players and memories that sentences refer to. */
final class Handles {
  private final Namespace<Integer> groups;
  private final List<Boolean> groupsActive = new ArrayList<>();
  private final Map<String, Integer> loops = new HashMap<>();
  private final List<String> loopNames = new ArrayList<>();
  private final List<String> players;
  private final List<Class<? extends Memory>> memories = new ArrayList<>();
  private final Speller speller;
  private final Diagnostics diagnostics;

  /** Set when an {@code On loop} could not be read, so that a missing one may be no mistake. */
  boolean loopsUncertain;

  Handles(Frame frame, Speller speller, Diagnostics diagnostics) {
    this.speller = speller;
    this.diagnostics = diagnostics;
    groups =
        new Namespace<>(
            "group", "start one with \"- group: NAME\" under \"events\"", speller, diagnostics);
    players = frame.players().stream().map(Bindings::player).toList();
  }

  int declareGroup(SheetEntry.Group group) {
    groups.declare(group.name(), groupsActive.size());
    groupsActive.add(group.active());
    return groupsActive.size() - 1;
  }

  void declareLoop(String name) {
    if (loops.putIfAbsent(Names.key(name), loops.size()) == null) {
      loopNames.add(name);
    }
  }

  Expr newMemory(Class<?> type) {
    memories.add(type.asSubclass(Memory.class));
    return new Expr.Handle(type, memories.size() - 1);
  }

  Optional<Expr> resolve(Class<?> type, Term.Name name) {
    Optional<Integer> number =
        type == Loop.class
            ? loop(name)
            : type == Player.class ? player(name) : groups.resolve(name.text(), name.place());
    return number.map(found -> new Expr.Handle(type, found));
  }

  private Optional<Integer> loop(Term.Name name) {
    Integer number = loops.get(Names.key(name.text()));
    if (number == null && !loopsUncertain) {
      diagnostics.error(
          name.place(),
          "no event handles loop " + quote(name.text()),
          speller.suggest(
              name.text(),
              () -> loopNames,
              "add an event that starts with: On loop " + quote(name.text())));
    }
    return Optional.ofNullable(number);
  }

  private Optional<Integer> player(Term.Name name) {
    int number = players.stream().map(Names::key).toList().indexOf(Names.key(name.text()));
    if (number < 0) {
      diagnostics.error(
          name.place(),
          "no player is called " + quote(name.text()),
          "write " + Prose.either(players) + ", or declare it under \"players\"");
    }
    return number < 0 ? Optional.empty() : Optional.of(number);
  }

  List<String> loopNames() {
    return loopNames;
  }

  List<Boolean> groupsActive() {
    return groupsActive;
  }

  List<String> players() {
    return players;
  }

  List<Class<? extends Memory>> memories() {
    return memories;
  }
}
