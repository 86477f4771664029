package fastloop.frame;

import fastloop.geometry.Backdrop;
import fastloop.input.Bindings;
import java.util.List;

/** The declarations of one frame, with those of its includes, in load order. */
public record Frame(
    Settings settings,
    List<Value> globals,
    List<ObjectDeclaration> objects,
    List<Qualifier> qualifiers,
    List<Bindings> players,
    List<Backdrop> backdrops,
    List<Placement> instances,
    List<SheetEntry> events) {}
