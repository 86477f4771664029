package fastloop.lang.warnings;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.frame.Frame;
import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.script.CheckedAction;
import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Script;
import fastloop.lang.script.Selector;
import fastloop.lang.script.Variable;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import fastloop.lang.vocabulary.Slot;
import fastloop.runtime.value.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * A value that no sentence and no watch reads. A tally such as a score, and a global that is worked
 * out from other values, are results for whoever looks, and so count as read.
 */
public final class UnreadValue {
  /**
   * What one frame reads, which is then no mistake in the game's other frames.
   *
   * @param globals their keys
   * @param declarations where the values that it reads are named
   */
  public record Uses(Set<String> globals, List<Place> declarations) {}

  private final Uses uses = new Uses(new HashSet<>(), new ArrayList<>());
  private final Diagnostics diagnostics;
  private final Set<Expr.Read> reads = new HashSet<>();
  private final Map<Expr.Read, Place> writes = new LinkedHashMap<>();
  private final Set<Variable> declared = new HashSet<>();

  private UnreadValue(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  public static Uses uses(Frame frame, Script script) {
    return survey(frame, script, new Diagnostics()).uses;
  }

  static void warn(Frame frame, Script script, Diagnostics diagnostics) {
    survey(frame, script, diagnostics).checkAlterableValues();
  }

  private static UnreadValue survey(Frame frame, Script script, Diagnostics diagnostics) {
    UnreadValue values = new UnreadValue(diagnostics);
    script.watches().forEach(watch -> values.noteReads(watch.expression()));
    script.events().stream().flatMap(Event::withDescendants).forEach(values::note);
    for (Expr.Read read : List.copyOf(values.reads)) {
      values.reads.addAll(ofMembers(read));
    }
    for (ValueDeclaration global : frame.globals()) {
      Variable variable = new Variable.Global(key(global.name()), Kind.of(global.first()));
      values.check(global, new Expr.Read(variable, null));
    }
    values.checkFields(frame, script);
    return values;
  }

  private void note(Event event) {
    event.conditions().forEach(condition -> condition.calls().forEach(this::noteReads));
    event
        .allActions()
        .flatMap(it -> it.until().stream())
        .forEach(it -> it.calls().forEach(this::noteReads));
    event.allActions().forEach(this::note);
  }

  private void note(CheckedAction action) {
    Expr.Call call = action.call();
    int target = call.declaration().indexOf(Slot.Kind.VALUE);
    boolean workedOut = false;
    for (int i = 0; i < call.arguments().size(); i++) {
      if (i != target) {
        noteReads(call.arguments().get(i));
        workedOut |= call.arguments().get(i).contains(UnreadValue::varies);
      }
    }
    Expr.Read changed = action.changed().orElse(null);
    if (changed != null) {
      writes.putIfAbsent(changed, call.place());
      if (SentenceKinds.tallies(action) || (workedOut && changed.owner() == null)) {
        reads.add(changed);
      }
    }
  }

  private static boolean varies(Expr expr) {
    return expr instanceof Expr.Read || expr instanceof Expr.Whole || expr instanceof Expr.Handle;
  }

  private void noteReads(Expr expr) {
    expr.visit(
        part -> {
          if (part instanceof Expr.Read read) {
            reads.add(read);
          }
        });
  }

  private static List<Expr.Read> ofMembers(Expr.Read read) {
    Selector owner = read.owner();
    return owner == null || !(read.variable() instanceof Variable.Field)
        ? List.of()
        : owner.members().stream().map(member -> new Expr.Read(read.variable(), member)).toList();
  }

  private boolean isRead(Expr.Read value) {
    return reads.contains(value) || ofMembers(value).stream().anyMatch(reads::contains);
  }

  private void checkFields(Frame frame, Script script) {
    Map<String, Selector> owners = new HashMap<>();
    script.selectors().forEach(owner -> owners.put(Names.key(owner.name()), owner));
    Map<SourceText, List<ValueDeclaration>> lists = new LinkedHashMap<>();
    frame.qualifiers().forEach(qualifier -> lists.put(qualifier.name(), qualifier.values()));
    frame.objects().forEach(object -> lists.put(object.name(), object.values()));
    Set<Expr.Read> given = new HashSet<>();
    lists.forEach(
        (owner, values) -> {
          for (ValueDeclaration value : values) {
            Variable field = new Variable.Field(key(value.name()), Kind.of(value.first()));
            Expr.Read read = new Expr.Read(field, owners.get(key(owner)));
            // Angle and the scales have no slot, and a member only changes a qualifier's value.
            if (script.slots().containsKey(field) && !given.contains(read)) {
              check(value, read);
              given.addAll(ofMembers(read));
            } else if (isRead(read)) {
              uses.declarations().add(value.name().place());
            }
          }
        });
  }

  private void check(ValueDeclaration value, Expr.Read read) {
    declared.add(read.variable());
    if (!isRead(read)) {
      report(value.name().place(), value.name().text(), read);
    } else if (read.variable() instanceof Variable.Global global) {
      uses.globals().add(global.key());
    } else {
      uses.declarations().add(value.name().place());
    }
  }

  private void checkAlterableValues() {
    writes.forEach(
        (write, place) -> {
          if (write.variable() instanceof Variable.Field field
              && !declared.contains(field)
              && !isRead(write)) {
            String letter = field.key().substring(field.key().length() - 1);
            report(place, "Alterable Value " + letter.toUpperCase(Locale.ROOT), write);
          }
        });
  }

  private void report(Place place, String name, Expr.Read value) {
    Selector owner = value.owner();
    diagnostics.warning(
        place,
        "nothing reads "
            + quote(name)
            + (owner == null ? "" : " of " + quote(owner.name()))
            + ", so it has no effect on the game",
        "use it in a condition or an expression, or remove it");
  }

  private static String key(SourceText name) {
    return Names.key(name.text());
  }
}
