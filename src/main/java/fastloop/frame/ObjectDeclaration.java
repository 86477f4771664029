package fastloop.frame;

import fastloop.geometry.Look;
import fastloop.geometry.Surface;
import fastloop.source.SourceText;
import java.util.List;

/** One entry of {@code objects}. */
public record ObjectDeclaration(
    SourceText name,
    Look look,
    List<Value> values,
    List<SourceText> qualifiers,
    List<SourceText> parts,
    Surface surface) {}
