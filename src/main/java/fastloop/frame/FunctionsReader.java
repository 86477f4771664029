package fastloop.frame;

import java.util.ArrayList;
import java.util.List;

/** Reads {@code functions}. */
final class FunctionsReader {
  private FunctionsReader() {}

  static List<FunctionDeclaration> read(Given functions) {
    return functions.names().stream().map(FunctionsReader::function).toList();
  }

  private static FunctionDeclaration function(Given.Named named) {
    Fields fields = named.fields(Form.FUNCTION);
    return new FunctionDeclaration(
        named.name(),
        ValuesReader.read(fields, "parameters"),
        ValuesReader.read(fields, "locals"),
        fields.get("result").map(given -> ValuesReader.value(new Given.Named(named.name(), given))),
        EventsReader.nested(fields, "a function", new ArrayList<>()));
  }
}
