package fastloop.frame;

import fastloop.source.SourceText;
import java.util.List;

/** One entry of {@code qualifiers}. A qualifier that is only named in {@code is} has none. */
public record Qualifier(SourceText name, List<Value> values, List<SourceText> parts) {}
