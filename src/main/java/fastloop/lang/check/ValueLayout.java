package fastloop.lang.check;

import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Selector;
import fastloop.lang.script.Variable;
import fastloop.lang.source.Names;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.ValueSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives each value a slot. A field has the same slot in every object that has it, so that a
 * qualifier reads it as directly as an object does.
 */
final class ValueLayout {
  private final ValueDeclarations declarations;
  private final Map<Variable, Integer> slots = new HashMap<>();
  private final Map<Selector, Set<Variable.Field>> fields = new LinkedHashMap<>();
  private final Set<Selector> creationKeepers = new HashSet<>();

  /** Alterable values take room only in the objects for which the given expressions use them. */
  ValueLayout(ObjectTable objectTable, ValueDeclarations declarations, Stream<Expr> uses) {
    this.declarations = declarations;
    for (Selector object : objectTable.objects()) {
      fields.put(object, new LinkedHashSet<>());
      declarations.firstValues(object).values().forEach(value -> add(object, value));
    }
    Set<Expr> reads = new LinkedHashSet<>();
    uses.forEach(
        use ->
            use.visit(
                part -> {
                  if (part instanceof Expr.Read) {
                    reads.add(part);
                  } else if (part instanceof Expr.Call call && call.has(Effect.READS_CREATION)) {
                    call.named().forEach(named -> creationKeepers.addAll(named.members()));
                  }
                }));
    reads.forEach(this::addIfField);
    assignFields();
    int[] next = new int[2];
    for (ValueDeclaration global : declarations.globals()) {
      Variable variable = declarations.global(global.name().text()).orElseThrow();
      slots.put(variable, next[variable.kind() == Kind.NUMBER ? 0 : 1]++);
    }
  }

  /** Only the objects that are asked keep where they were created, so that a crowd stays small. */
  boolean keepsCreation(Selector object) {
    return creationKeepers.contains(object);
  }

  private void add(Selector object, ValueDeclaration value) {
    String key = ValueDeclarations.key(value);
    if (!declarations.builtIn.isTransform(key)) {
      fieldsOf(object).add(new Variable.Field(key, Kind.of(value.first())));
    }
  }

  private void addIfField(Expr expr) {
    if (expr instanceof Expr.Read read
        && read.variable() instanceof Variable.Field field
        && read.owner() != null) {
      read.owner().members().forEach(object -> fieldsOf(object).add(field));
      // A qualifier with no members has no instance to read it from.
      slots.put(field, 0);
    }
  }

  /** The most widely shared fields go first, and so leave the fewest gaps. */
  private void assignFields() {
    Map<Variable.Field, List<BitSet>> holders = new LinkedHashMap<>();
    for (Set<Variable.Field> ofObject : fields.values()) {
      BitSet numbers = new BitSet();
      BitSet references = new BitSet();
      for (Variable.Field field : ofObject) {
        holders
            .computeIfAbsent(field, unused -> new ArrayList<>())
            .add(field.kind() == Kind.NUMBER ? numbers : references);
      }
    }
    holders.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
        .forEachOrdered(entry -> slots.put(entry.getKey(), takeFreeSlot(entry.getValue())));
  }

  private static int takeFreeSlot(List<BitSet> holders) {
    BitSet taken = new BitSet();
    holders.forEach(taken::or);
    int slot = taken.nextClearBit(0);
    holders.forEach(holder -> holder.set(slot));
    return slot;
  }

  private Set<Variable.Field> fieldsOf(Selector object) {
    return Objects.requireNonNull(fields.get(object));
  }

  Map<Variable, Integer> slots() {
    return slots;
  }

  ValueSet globals() {
    List<ValueSet.Entry> entries = new ArrayList<>();
    for (ValueDeclaration global : declarations.globals()) {
      Variable variable = declarations.global(global.name().text()).orElseThrow();
      entries.add(
          new ValueSet.Entry(
              global.name().text(),
              Names.key(global.name().text()),
              slot(variable),
              global.first()));
    }
    return new ValueSet(entries);
  }

  /** The fields of an object, starting from the given values by key, or else from 0. */
  ValueSet valuesOf(Selector object, Map<String, ValueDeclaration> first) {
    List<ValueSet.Entry> entries = new ArrayList<>();
    for (Variable.Field field : fieldsOf(object)) {
      ValueDeclaration value = first.get(field.key());
      entries.add(
          value == null
              ? new ValueSet.Entry(field.key(), Names.key(field.key()), slot(field), 0.0)
              : new ValueSet.Entry(
                  value.name().text(), Names.key(value.name().text()), slot(field), value.first()));
    }
    return new ValueSet(entries);
  }

  private int slot(Variable variable) {
    return Objects.requireNonNull(slots.get(variable));
  }
}
