package fastloop.cli;

import fastloop.input.Key;
import picocli.CommandLine.ITypeConverter;

/** A key that is down for some ticks. */
record Keystroke(Key key, Span span) {
  /** Reads {@code Space=10..25}. */
  static final class Parser implements ITypeConverter<Keystroke> {
    @Override
    public Keystroke convert(String text) {
      Span span = Span.parse(text, "'Space=10..25' or 'A=10'");
      Key key =
          Key.named(span.what())
              .orElseThrow(() -> Span.unknown("key", span.what(), Key.names(), Key.listing()));
      return new Keystroke(key, span);
    }
  }
}
