package fastloop.game;

import fastloop.frame.Frame;
import fastloop.frame.Value;
import fastloop.source.Diagnostic;
import fastloop.source.Names;
import fastloop.source.Place;
import fastloop.source.SourceText;
import fastloop.world.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives globals other first values, as {@code --set} does. */
final class GlobalOverrides {
  private GlobalOverrides() {}

  static Frame apply(Frame frame, Map<String, String> overrides) {
    List<Value> globals = new ArrayList<>(frame.globals());
    List<String> names = globals.stream().map(global -> global.name().text()).toList();
    List<String> keys = names.stream().map(Names::key).toList();
    overrides.forEach(
        (name, text) -> {
          int index = keys.indexOf(Names.key(name));
          if (index < 0) {
            throw refusal(
                name,
                text,
                "no global is called \"" + name + "\"",
                Names.suggest(name, names, "declare it under \"globals\""));
          }
          Value global = globals.get(index);
          Object first = global.first() instanceof String ? text : number(name, text);
          globals.set(index, new Value(global.name(), first, global.firstPlace()));
        });
    return frame.withGlobals(globals);
  }

  private static double number(String name, String text) {
    return switch (Names.key(text)) {
      case "true" -> 1;
      case "false" -> 0;
      default ->
          Numbers.parse(text)
              .filter(Double::isFinite)
              .orElseThrow(
                  () ->
                      refusal(
                          name,
                          text,
                          "\"" + name + "\" holds a number",
                          "give a decimal number such as 2.5, or true or false"));
    };
  }

  private static OptionException refusal(String name, String text, String message, String cure) {
    Place place = SourceText.of("--set", name + "=" + text).place();
    return new OptionException(Diagnostic.error(place, message, cure).render());
  }
}
