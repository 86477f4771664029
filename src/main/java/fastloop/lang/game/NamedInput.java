package fastloop.lang.game;

import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Script;
import fastloop.lang.source.StandardSheets;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.ControlName;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.sentences.Effect;
import java.util.List;
import java.util.Set;

/** Finds the controls, keys and mouse buttons that a frame's sentences name. */
final class NamedInput {
  private TickInput all = TickInput.NONE;
  private boolean readsAnyKey;
  private boolean readsTyping;
  private boolean readsWheel;
  private boolean readsSticks;

  NamedInput(Script script) {
    script.events().stream()
        .flatMap(Event::withDescendants)
        .flatMap(Event::calls)
        .forEach(this::noteSentence);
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
