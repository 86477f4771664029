package fastloop.tools.explore;

import fastloop.lang.check.WrittenTexts;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Analogue;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.InputUse;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.Typing;
import fastloop.runtime.value.DictionaryValue;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.ValueSet;
import fastloop.runtime.value.ValueStore;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The single controls, keys and buttons that the search presses. */
final class Inputs {
  private Inputs() {}

  /** Each that the game's present frame may read, and Enter to stand for any key. */
  static List<TickInput> readBy(RunningGame game) {
    InputUse use = game.inputUse();
    TickInput named = use.named().with(Key.ENTER).plus(namedByValues(game));
    List<TickInput> inputs = new ArrayList<>();
    for (int seat = 0; seat < TickInput.MAX_PLAYERS; seat++) {
      for (Control control : Control.values()) {
        if (named.holds(seat, control)) {
          inputs.add(TickInput.NONE.with(seat, control));
        }
      }
    }
    named.keys().list().forEach(key -> inputs.add(TickInput.NONE.with(key)));
    Stream.of(Button.values())
        .filter(named::holds)
        .forEach(it -> inputs.add(TickInput.NONE.with(it)));
    if (use.readsWheel()) {
      inputs.add(TickInput.NONE.with(Analogue.ofWheel(1)));
      inputs.add(TickInput.NONE.with(Analogue.ofWheel(-1)));
    }
    if (use.readsTyping()) {
      inputs.add(TickInput.NONE.with(new Typing(0, "a")));
    }
    return List.copyOf(inputs);
  }

  /** A sentence may take its key or control from a value, as in {@code Upon pressing JumpKey}. */
  private static TickInput namedByValues(RunningGame game) {
    World world = game.world();
    Set<String> texts = new HashSet<>();
    addTexts(world.blueprint().globals(), world, texts);
    for (WorldInstance instance : world.instances()) {
      addTexts(
          world.blueprint().objects().get(instance.objectNumber()).start().values(),
          instance,
          texts);
    }
    TickInput named = TickInput.NONE;
    for (String text : texts) {
      named = Control.named(text).map(it -> TickInput.NONE.with(0, it)).orElse(named).plus(named);
    }
    long controls = named.held() | game.inputUse().named().held();
    for (String text : texts) {
      // The key of a control that is pressed anyway would only do the same again.
      named =
          Key.named(text)
              .map(TickInput.NONE::with)
              .filter(key -> (game.read(key).held() & controls) == 0)
              .orElse(named)
              .plus(named);
    }
    return named;
  }

  private static void addTexts(ValueSet values, ValueStore store, Set<String> texts) {
    for (ValueSet.Entry entry : values.entries()) {
      if (entry.kind() == Kind.TEXT) {
        texts.add(store.text(entry.slot()));
      } else if (entry.kind() != Kind.NUMBER) {
        Object contents = store.container(entry.slot()).snapshot();
        if (contents instanceof List<?> items) {
          WrittenTexts.textsIn(items).forEach(texts::add);
        } else if (contents instanceof DictionaryValue dictionary) {
          texts.addAll(dictionary.toMap().keySet());
          WrittenTexts.textsIn(dictionary).forEach(texts::add);
        }
      }
    }
  }

  /** The input with a control, key or button let go, or without its typing or wheel. */
  static TickInput without(TickInput input, TickInput dropped) {
    return input
        .without(dropped)
        .with(input.pointer())
        .with(dropped.typing().isEmpty() ? input.typing() : Typing.NONE)
        .with(dropped.analogue().isEmpty() ? input.analogue() : Analogue.NONE);
  }

  static boolean includes(TickInput input, TickInput single) {
    return !without(input, single).equals(input);
  }
}
