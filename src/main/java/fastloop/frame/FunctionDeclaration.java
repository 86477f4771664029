package fastloop.frame;

import fastloop.source.SourceText;
import java.util.List;
import java.util.Optional;

/** A function. Each parameter, local and result is given by its first value, as globals are. */
public record FunctionDeclaration(
    SourceText name,
    List<Value> parameters,
    List<Value> locals,
    Optional<Value> result,
    List<SheetEntry.Event> events) {}
