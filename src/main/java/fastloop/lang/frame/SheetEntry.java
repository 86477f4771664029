package fastloop.lang.frame;

import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import java.util.List;
import java.util.stream.Stream;

/** One entry of {@code events}, with its sentences still as text. */
public sealed interface SheetEntry permits SheetEntry.Event, SheetEntry.Group, Inclusion {
  /** The events in this entry at any depth, in sheet order. */
  default Stream<Event> allEvents() {
    if (this instanceof Group group) {
      return group.entries().stream().flatMap(SheetEntry::allEvents);
    }
    Event event = (Event) this;
    return Stream.concat(Stream.of(event), event.children().stream().flatMap(Event::allEvents));
  }

  /** The sentences of {@code if}, {@code then} and {@code else}, and the child events. */
  record Event(
      Place place,
      boolean isElseIf,
      List<ValueDeclaration> locals,
      List<SourceText> conditions,
      List<SourceText> actions,
      List<SourceText> otherwise,
      List<Event> children)
      implements SheetEntry {}

  /** Entries that are switched on and off together. */
  record Group(SourceText name, boolean active, boolean runsWhenPaused, List<SheetEntry> entries)
      implements SheetEntry {}
}
