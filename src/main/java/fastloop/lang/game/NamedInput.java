package fastloop.lang.game;

import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Script;
import fastloop.lang.script.Variable;
import fastloop.lang.source.StandardSheets;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.ControlName;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.value.ValueSet;
import fastloop.runtime.world.Blueprint;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the controls, keys and mouse buttons that a frame's sentences name. */
final class NamedInput {
  private TickInput all = TickInput.NONE;
  private boolean readsAnyKey;
  private boolean readsTyping;
  private boolean readsWheel;
  private boolean readsSticks;

  NamedInput(Script script) {
    List<Expr.Call> sentences =
        script.events().stream().flatMap(Event::callsWithDescendants).toList();
    sentences.forEach(this::noteSentence);
    // Of a standard sheet only what the game calls, since an unused function needs no button.
    Stream<Expr.Call> own = sentences.stream().filter(it -> !StandardSheets.holds(it.place()));
    for (Expr part :
        script.calls().partsOf(own.filter(it -> !it.has(Effect.BINDS_KEY)), NamedInput::readers)) {
      noteValue(part, script.blueprint());
    }
  }

  private static Stream<Expr.Call> readers(Event event) {
    return event.callsWithDescendants().filter(it -> !it.has(Effect.BINDS_KEY));
  }

  /** A key or a control that a value names counts by what the value holds at first. */
  private void noteValue(Expr part, Blueprint blueprint) {
    if (!(part instanceof Expr.Call lookup
        && (lookup.type() == ControlName.class || lookup.type() == KeySet.class)
        && lookup.arguments().get(lookup.arguments().size() - 1) instanceof Expr.Read read)) {
      return;
    }
    for (String name : firstTexts(read.variable(), blueprint)) {
      all =
          lookup.type() == KeySet.class
              ? Key.named(name).map(all::with).orElse(all)
              : Control.named(name).map(control -> all.with(0, control)).orElse(all);
    }
  }

  private static List<String> firstTexts(Variable variable, Blueprint blueprint) {
    if (variable instanceof Variable.Global global) {
      return firstTexts(global.key(), Stream.of(blueprint.globals()));
    }
    return variable instanceof Variable.Field field
        ? firstTexts(field.key(), blueprint.objects().stream().map(it -> it.start().values()))
        : List.of();
  }

  private static List<String> firstTexts(String key, Stream<ValueSet> sets) {
    return sets.flatMap(set -> set.entries().stream())
        .filter(entry -> entry.key().equals(key))
        .map(entry -> String.valueOf(entry.first()))
        .toList();
  }

  TickInput all() {
    return all;
  }

  boolean readsAnyKey() {
    return readsAnyKey;
  }

  boolean readsTyping() {
    return readsTyping;
  }

  boolean readsWheel() {
    return readsWheel;
  }

  boolean readsSticks() {
    return readsSticks;
  }

  private void noteSentence(Expr.Call sentence) {
    readsTyping |= sentence.contains(part -> part.has(Effect.READS_TYPING));
    if (!sentence.has(Effect.BINDS_KEY)) {
      sentence.visit(this::note);
    }
  }

  private void note(Expr part) {
    if (part instanceof Expr.Constant constant) {
      if (constant.value() instanceof KeySet keys) {
        all = all.plus(new TickInput(0, keys, Set.of(), 0, Pointer.AWAY));
      } else if (constant.value() instanceof Button button) {
        all = all.with(button);
      }
    } else if (part instanceof Expr.Call call) {
      // A standard sheet's menus take a finger, so they need no button for a key.
      readsAnyKey |= call.has(Effect.READS_ANY_KEY) && !StandardSheets.holds(call.place());
      readsWheel |= call.has(Effect.READS_WHEEL);
      List<Expr> arguments = call.arguments();
      if (call.has(Effect.READS_STICK)) {
        readsSticks = true;
        int player = ((Expr.Handle) arguments.get(0)).number();
        for (Control way : List.of(Control.LEFT, Control.RIGHT, Control.UP, Control.DOWN)) {
          all = all.with(player, way);
        }
      }
      if (arguments.size() == 2
          && arguments.get(0) instanceof Expr.Handle player
          && arguments.get(1) instanceof Expr.Constant constant
          && constant.value() instanceof Control control) {
        all = all.with(player.number(), control);
      } else if (arguments.size() == 1
          && arguments.get(0) instanceof Expr.Constant constant
          && constant.value() instanceof ControlName name) {
        all = all.with(0, name.control());
      }
    }
  }
}
