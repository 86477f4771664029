package fastloop.check;

import fastloop.source.Place;
import fastloop.syntax.Clause;
import fastloop.syntax.Command;
import java.util.List;
import java.util.Optional;

/**
 * An event whose sentences have been read. All are read before any is checked, since a loop may be
 * started above the event that handles it. A sentence that could not be read is empty.
 */
record ParsedEvent(
    Place place,
    List<Integer> groups,
    boolean runsWhenPaused,
    List<Optional<Clause>> conditions,
    List<Optional<Command>> actions,
    List<Optional<Command>> otherwise,
    List<ParsedEvent> children) {}
