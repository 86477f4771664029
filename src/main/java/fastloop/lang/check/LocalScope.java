package fastloop.lang.check;

import fastloop.lang.script.Routine;
import fastloop.lang.script.Variable;
import fastloop.lang.source.Names;
import fastloop.lang.source.Symbol;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.ValueSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The local values at one point of an event, the outermost first. A scope never changes. */
record LocalScope(List<ValueSet.Entry> entries, List<Symbol> symbols) {
  static final LocalScope EMPTY = new LocalScope(List.of(), List.of());

  static LocalScope of(Routine function) {
    List<ValueSet.Entry> entries = function.locals().entries();
    return new LocalScope(
        entries,
        entries.stream()
            .map(it -> new Symbol(Symbol.Sort.LOCAL, function.name(), it.name()))
            .toList());
  }

  /** With one more, which hides any other of its name. */
  LocalScope with(Symbol local, Object first) {
    String name = local.name();
    boolean isNumber = Kind.of(first) == Kind.NUMBER;
    int slot = (int) entries.stream().filter(it -> (it.kind() == Kind.NUMBER) == isNumber).count();
    List<ValueSet.Entry> more = new ArrayList<>(entries);
    more.add(new ValueSet.Entry(name, Names.key(name), slot, first));
    return new LocalScope(more, Stream.concat(symbols.stream(), Stream.of(local)).toList());
  }

  Optional<Variable.Local> find(String key) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      ValueSet.Entry entry = entries.get(i);
      if (entry.key().equals(key)) {
        return Optional.of(new Variable.Local(entry.name(), entry.kind(), entry.slot()));
      }
    }
    return Optional.empty();
  }

  /** The declaration of a local that {@link #find} gave. */
  Symbol symbolOf(Variable.Local local) {
    return symbols.get(
        entries.stream().map(ValueSet.Entry::name).toList().lastIndexOf(local.name()));
  }

  /** The local values that were added to an outer scope. */
  ValueSet since(LocalScope outer) {
    return setOf(entries.subList(outer.entries.size(), entries.size()));
  }

  /** The local values that are not hidden. */
  ValueSet visible() {
    Map<String, ValueSet.Entry> byKey = new LinkedHashMap<>();
    entries.forEach(entry -> byKey.put(entry.key(), entry));
    return setOf(List.copyOf(byKey.values()));
  }

  private static ValueSet setOf(List<ValueSet.Entry> entries) {
    return entries.isEmpty() ? ValueSet.EMPTY : new ValueSet(entries);
  }
}
