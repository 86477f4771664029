package fastloop.tools.editor.completion;

import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.YamlNode;
import fastloop.lang.syntax.Parser;
import fastloop.runtime.value.Dictionary;
import fastloop.runtime.value.Grid;
import fastloop.runtime.value.Items;
import fastloop.tools.editor.completion.GameNames.Holder;
import fastloop.tools.editor.completion.GameNames.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the events and the function around the cursor add to the frame's names. */
final class Surroundings {
  private final List<Value> locals = new ArrayList<>();
  private final List<Holder> named = new ArrayList<>();
  private final List<Holder> holders = new ArrayList<>();
  private final boolean isInFunction;
  private final boolean mayHaveTrigger;

  Surroundings(List<YamlLevel> levels, GameNames names) {
    isInFunction = !levels.isEmpty() && levels.get(0).is("functions");
    // An inner key "events" is a group's, or else a parent event's.
    mayHaveTrigger =
        !levels.isEmpty()
            && levels.get(0).is("events")
            && levels.stream().noneMatch(it -> it.is("else if"))
            && levels.stream()
                .skip(1)
                .noneMatch(it -> it.is("events") && !it.entries().containsKey("group"));
    for (int i = levels.size() - 1; i > 0; i--) {
      YamlLevel level = levels.get(i);
      for (String key : List.of("locals", "parameters")) {
        if (level.valueOf(key).orElse(null) instanceof YamlNode.Mapping declared) {
          declared
              .entries()
              .forEach(it -> locals.add(new Value(it.key().text(), typeOf(it.value()), null)));
        }
      }
      for (String key : List.of("if", "else if")) {
        addNamedBy(level.entries().getOrDefault(key, ""), names);
      }
    }
    holders.addAll(named);
    names.holders().stream().filter(it -> !isNamed(it)).forEach(holders::add);
  }

  private void addNamedBy(String conditions, GameNames names) {
    for (String line : conditions.lines().toList()) {
      Parser.loopNames(SourceText.of("", line))
          .forEach(it -> locals.add(new Value(it, Object.class, null)));
    }
    String words = " " + Names.key(conditions) + " ";
    Map<Integer, Holder> inOrder = new TreeMap<>();
    for (Holder holder : conditions.isEmpty() ? List.<Holder>of() : names.holders()) {
      int at = words.indexOf(" " + Names.key(holder.name()) + " ");
      if (at >= 0 && !isNamed(holder)) {
        inOrder.merge(at, holder, (a, b) -> a.name().length() > b.name().length() ? a : b);
      }
    }
    named.addAll(inOrder.values());
  }

  private static Class<?> typeOf(YamlNode first) {
    if (first instanceof YamlNode.Sequence list) {
      return list.items().stream().anyMatch(YamlNode.Sequence.class::isInstance)
          ? Grid.class
          : Items.class;
    } else if (first instanceof YamlNode.Scalar scalar) {
      return scalar.isPlain() && scalar.text().matches("true|false|[-+.\\d]+")
          ? double.class
          : String.class;
    }
    return Dictionary.class;
  }

  /** Locals, parameters and the names of inline loops, innermost first. */
  List<Value> locals() {
    return locals;
  }

  /** The objects and qualifiers that the conditions name. */
  List<Holder> named() {
    return named;
  }

  boolean isNamed(Holder holder) {
    return named.stream().anyMatch(it -> it.name().equals(holder.name()));
  }

  /** All the objects and qualifiers, with those that the conditions name first. */
  List<Holder> holders() {
    return holders;
  }

  /** Whether this is the "if" of an event that has no parent. */
  boolean mayHaveTrigger() {
    return mayHaveTrigger;
  }

  boolean isInFunction() {
    return isInFunction;
  }
}
