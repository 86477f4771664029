package fastloop.lang.frame;

import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Orders the included files' events: where an entry places a file, or else where it was loaded. */
final class SheetOrder {
  private final Map<Path, List<SheetEntry>> byFile = new HashMap<>();
  private final Map<Path, Place> placedAt = new HashMap<>();
  private final Set<Path> taken = new HashSet<>();
  private final Diagnostics diagnostics;

  SheetOrder(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  void add(Path file, List<SheetEntry> entries) {
    byFile.put(file, entries);
  }

  boolean has(Path file) {
    return byFile.containsKey(file);
  }

  Inclusion place(Path file, Place place) {
    Place earlier = placedAt.putIfAbsent(file, place);
    if (earlier != null) {
      diagnostics.error(
          place,
          "this sheet's events are already placed, on " + earlier.seenFrom(place),
          "delete one of the two; to run events from several places, make them a function");
    }
    return new Inclusion(file, true);
  }

  List<SheetEntry> of(Path file) {
    return taken.add(file) ? expand(byFile.getOrDefault(file, List.of())) : List.of();
  }

  private List<SheetEntry> expand(List<SheetEntry> entries) {
    List<SheetEntry> expanded = new ArrayList<>();
    for (SheetEntry entry : entries) {
      if (entry instanceof SheetEntry.Group group) {
        expanded.add(
            new SheetEntry.Group(
                group.name(), group.active(), group.runsWhenPaused(), expand(group.entries())));
      } else if (!(entry instanceof Inclusion inclusion)) {
        expanded.add(entry);
      } else if (inclusion.isPlaced() || !placedAt.containsKey(inclusion.file())) {
        expanded.addAll(of(inclusion.file()));
      }
    }
    return List.copyOf(expanded);
  }
}
