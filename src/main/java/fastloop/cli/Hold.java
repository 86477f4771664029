package fastloop.cli;

import fastloop.input.Control;
import fastloop.source.Names;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A control that is down from one tick to another, both included. */
record Hold(Control control, long first, long last) {
  /** Reads {@code fire 1=10..25} and {@code left=10}. */
  static final class Parser implements ITypeConverter<Hold> {
    private static final Pattern FORM =
        Pattern.compile("([^=]*)=\\s*(\\d{1,18})\\s*(?:\\.\\.\\s*(\\d{1,18})\\s*)?");

    @Override
    public Hold convert(String text) {
      Matcher parts = FORM.matcher(text);
      if (!parts.matches()) {
        throw new TypeConversionException(
            "cannot read '" + text + "'; write it like 'fire 1=10..25' or 'left=10', in quotes");
      }
      Control control = control(parts.group(1).strip());
      long first = Long.parseLong(parts.group(2));
      long last = parts.group(3) == null ? first : Long.parseLong(parts.group(3));
      if (last < first) {
        throw new TypeConversionException(
            "'" + text + "' ends before it starts; write " + last + ".." + first);
      }
      if (last == 0) {
        throw new TypeConversionException("tick 0 reads no input; the first that does is 1");
      }
      return new Hold(control, first, last);
    }

    private static Control control(String name) {
      return Control.named(name).orElseThrow(() -> unknown(name));
    }

    private static TypeConversionException unknown(String name) {
      List<String> names = Arrays.stream(Control.values()).map(Control::toString).toList();
      String cure = Names.suggest(name, names, "the controls are " + String.join(", ", names));
      return new TypeConversionException("there is no control \"" + name + "\"; " + cure);
    }
  }
}
