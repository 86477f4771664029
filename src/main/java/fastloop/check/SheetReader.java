package fastloop.check;

import fastloop.frame.SheetEntry;
import fastloop.source.Names;
import fastloop.source.SourceText;
import fastloop.syntax.Clause;
import fastloop.syntax.Parser;
import fastloop.syntax.Term;
import fastloop.vocabulary.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads every sentence of a frame, and declares the groups and loops that it meets. */
final class SheetReader {
  private final Parser parser;
  private final Handles handles;
  private final List<ParsedEvent> events = new ArrayList<>();

  private SheetReader(Parser parser, Handles handles) {
    this.parser = parser;
    this.handles = handles;
  }

  /** The top-level events, with groups dissolved. */
  static List<ParsedEvent> read(List<SheetEntry> entries, Parser parser, Handles handles) {
    SheetReader reader = new SheetReader(parser, handles);
    reader.readEntries(entries, List.of());
    return reader.events;
  }

  private void readEntries(List<SheetEntry> entries, List<Integer> groups) {
    for (SheetEntry entry : entries) {
      if (entry instanceof SheetEntry.Group group) {
        List<Integer> inner = new ArrayList<>(groups);
        inner.add(handles.declareGroup(group));
        readEntries(group.entries(), List.copyOf(inner));
      } else {
        events.add(readEvent((SheetEntry.Event) entry, groups));
      }
    }
  }

  private ParsedEvent readEvent(SheetEntry.Event event, List<Integer> groups) {
    return new ParsedEvent(
        event.place(),
        groups,
        event.conditions().stream().map(this::readClause).toList(),
        event.actions().stream().map(parser::command).toList(),
        event.otherwise().stream().map(parser::command).toList(),
        event.children().stream().map(child -> readEvent(child, List.of())).toList());
  }

  private Optional<Clause> readClause(SourceText line) {
    Optional<Clause> clause = parser.clause(line);
    handles.loopsUncertain |= clause.isEmpty() && mayHandleALoop(Names.key(line.text()));
    for (Term.Phrase phrase : clause.map(Clause::phrases).orElse(List.of())) {
      if (phrase.form() == Form.ON_LOOP) {
        handles.declareLoop(((Term.Name) phrase.slots().get(0)).text());
      }
    }
    return clause;
  }

  private static boolean mayHandleALoop(String line) {
    return line.startsWith("on ") || line.contains("loop");
  }
}
