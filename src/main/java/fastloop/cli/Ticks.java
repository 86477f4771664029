package fastloop.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How long a run with no display lasts. */
final class Ticks {
  @Option(
      names = "--ticks",
      paramLabel = "N",
      required = true,
      converter = Parser.class,
      description = "How many ticks to run, after Start of frame.")
  private long count;

  long count() {
    return count;
  }

  static final class Parser implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      if (!text.matches("\\d{1,18}")) {
        throw new TypeConversionException(
            "'" + text + "' is no count of ticks; give a whole number, 0 or more");
      }
      return Long.valueOf(text);
    }
  }
}
