package fastloop.frame;

import fastloop.display.Staging;
import fastloop.geometry.Backdrop;
import fastloop.input.Bindings;
import fastloop.source.SourceText;
import java.util.List;

/** The declarations of one frame, with those of its includes, in load order. */
public record Frame(
    Settings settings,
    Staging staging,
    List<Value> globals,
    List<ObjectDeclaration> objects,
    List<Qualifier> qualifiers,
    List<Bindings> players,
    List<Backdrop> backdrops,
    List<Placement> instances,
    List<SheetEntry> events,
    List<FunctionDeclaration> functions,
    List<SourceText> saved) {

  public Frame withGlobals(List<Value> others) {
    return new Frame(
        settings,
        staging,
        others,
        objects,
        qualifiers,
        players,
        backdrops,
        instances,
        events,
        functions,
        saved);
  }
}
