package fastloop.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a tick's number, or a count of ticks. */
final class TickParser implements ITypeConverter<Long> {
  @Override
  public Long convert(String text) {
    if (!text.matches("\\d{1,18}")) {
      throw new TypeConversionException(
          "'" + text + "' is no count of ticks; give a whole number, 0 or more");
    }
    return Long.valueOf(text);
  }
}
