package fastloop.check;

import fastloop.frame.Frame;
import fastloop.frame.Value;
import fastloop.script.Kind;
import fastloop.script.Selector;
import fastloop.script.Variable;
import fastloop.source.Diagnostics;
import fastloop.source.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Which values there are, who has each, and what each starts as. */
final class ValueDeclarations {
  final BuiltInValues builtIn;
  private final Cast cast;
  private final Diagnostics diagnostics;
  private final Namespace<Value> globals;

  /** For each object and qualifier, by key: what it declares or is given by its qualifiers. */
  private final Map<Selector, Map<String, Value>> firstValues = new HashMap<>();

  private final Map<String, List<Selector>> declarers = new HashMap<>();
  private final Set<String> names = new LinkedHashSet<>();

  ValueDeclarations(Frame frame, Cast cast, BuiltInValues builtIn, Diagnostics diagnostics) {
    this.cast = cast;
    this.builtIn = builtIn;
    this.diagnostics = diagnostics;
    globals = new Namespace<>("global", "declare it under \"globals\"", diagnostics);
    cast.selectors().stream().filter(Selector::isQualifier).forEach(this::declareValuesOf);
    cast.objects().forEach(this::declareValuesOf);
    frame.globals().forEach(this::declareGlobal);
    names.addAll(builtIn.names());
  }

  private void declareValuesOf(Selector selector) {
    Map<String, Value> values = new LinkedHashMap<>();
    firstValues.put(selector, values);
    for (Value value : cast.writtenValues(selector)) {
      if (mayStandInValues(value)) {
        values.put(key(value), value);
      }
    }
    Set<String> own = Set.copyOf(values.keySet());
    Set<String> inherited = new HashSet<>();
    for (Selector qualifier : cast.qualifiersOf(selector)) {
      for (Value given : firstValues(qualifier).values()) {
        inherited.add(key(given));
        Value other = values.putIfAbsent(key(given), given);
        if (other != null) {
          checkAgreement(selector, other, own.contains(key(given)), given);
        }
      }
    }
    for (Value value : values.values()) {
      if (!inherited.contains(key(value)) && !builtIn.isReserved(key(value))) {
        declarers.computeIfAbsent(key(value), unused -> new ArrayList<>()).add(selector);
        names.add(value.name().text());
      }
    }
  }

  private void checkAgreement(Selector object, Value other, boolean isOwn, Value given) {
    if (isOwn) {
      hasKind(other, Kind.of(given.first()));
    } else if (!other.first().equals(given.first())) {
      diagnostics.error(
          given.firstPlace(),
          "two qualifiers give \""
              + object
              + "\" different first values of \""
              + given.name()
              + "\"",
          "the other is on "
              + other.firstPlace().seenFrom(given.firstPlace())
              + "; make them agree, or set it in the object's own \"values\"");
    }
  }

  boolean mayStandInValues(Value value) {
    if (builtIn.isPosition(key(value))) {
      diagnostics.error(
          value.name().place(),
          "\"" + value.name() + "\" is the position, so it cannot stand in \"values\"",
          "place an instance with \"at: [x, y]\", or give this value another name");
      return false;
    }
    return !builtIn.isReserved(key(value)) || hasKind(value, Kind.NUMBER);
  }

  /** Reports a first value of another kind. */
  boolean hasKind(Value value, Kind kind) {
    Kind given = Kind.of(value.first());
    if (given != kind) {
      diagnostics.error(
          value.firstPlace(),
          "\"" + value.name() + "\" holds " + kind + ", but this is " + given,
          kind == Kind.TEXT
              ? "put it in quotes"
              : "write a decimal number such as 2.5, with no quotes");
    }
    return given == kind;
  }

  private void declareGlobal(Value global) {
    List<Selector> owners = declarers(key(global));
    if (builtIn.isReserved(key(global)) || !owners.isEmpty()) {
      diagnostics.error(
          global.name().place(),
          "the global \""
              + global.name()
              + "\" has the name of a value of "
              + (owners.isEmpty() ? "every object" : Prose.all(owners)),
          "rename the global, so that it is clear which one a sentence means");
    }
    globals.declare(global.name(), global);
    names.add(global.name().text());
  }

  static String key(Value value) {
    return Names.key(value.name().text());
  }

  Optional<Variable> global(String name) {
    return globals.find(name).map(value -> new Variable.Global(key(value), Kind.of(value.first())));
  }

  List<Value> globals() {
    return globals.things();
  }

  /** The objects and qualifiers that declare a value, rather than get it from a qualifier. */
  List<Selector> declarers(String key) {
    return declarers.getOrDefault(key, List.of());
  }

  Map<String, Value> firstValues(Selector selector) {
    return Objects.requireNonNull(firstValues.get(selector));
  }

  /** A value that it declares, or that all its members have. */
  Optional<Variable> declared(Selector selector, String key) {
    if (builtIn.isReserved(key)) {
      return Optional.empty();
    }
    Value value = firstValues(selector).get(key);
    if (value != null) {
      return Optional.of(new Variable.Field(key, Kind.of(value.first())));
    }
    if (!selector.isQualifier()) {
      return Optional.empty();
    }
    var ofMembers =
        selector.members().stream().map(each -> declared(each, key)).distinct().toList();
    return ofMembers.size() == 1 ? ofMembers.get(0) : Optional.empty();
  }

  /** Every name of a value, declared or built in. */
  Collection<String> names() {
    return names;
  }
}
