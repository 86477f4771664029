package fastloop.frame;

import fastloop.display.Costume;
import fastloop.display.Debut;
import fastloop.geometry.Look;
import fastloop.geometry.Surface;
import fastloop.source.SourceText;
import java.util.List;

/** One entry of {@code objects}. */
public record ObjectDeclaration(
    SourceText name,
    Costume costume,
    Debut debut,
    List<Value> values,
    List<SourceText> qualifiers,
    List<SourceText> parts,
    Surface surface) {

  /** Its first image. */
  public Look look() {
    return costume.still().look();
  }
}
