package fastloop.tools.editor.annotations;

import fastloop.lang.check.BuiltInValues;
import fastloop.lang.frame.Frame;
import fastloop.lang.frame.RecordsDeclaration;
import fastloop.lang.frame.SheetEntry;
import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.script.Selector;
import fastloop.lang.syntax.Lexicon;
import fastloop.lang.syntax.NameSet;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.runtime.input.Bindings;
import fastloop.runtime.value.RecordTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists what a frame declares. */
final class DeclaredNames {
  private DeclaredNames() {}

  /** With the local values of all events, so that any sentence of the frame can be parsed. */
  static Lexicon lexicon(Optional<AnalysedFrame> analysed) {
    List<Frame> frame = analysed.flatMap(AnalysedFrame::frame).stream().toList();
    Stream<Selector> objects =
        analysed.flatMap(it -> it.analysis().partialScript()).stream()
            .flatMap(it -> it.selectors().stream());
    List<RecordTable> tables =
        frame.stream().flatMap(it -> it.records().stream()).map(RecordsDeclaration::table).toList();
    Stream<String> values =
        Stream.of(
                frame.stream().flatMap(DeclaredNames::values).map(it -> it.name().text()),
                new BuiltInValues(Vocabulary.STANDARD).names().stream(),
                tables.stream().map(RecordTable::name))
            .flatMap(names -> names);
    return new Lexicon(
        nameSet(objects.map(Selector::name)),
        nameSet(values),
        nameSet(frame.stream().flatMap(it -> it.players().stream()).map(Bindings::player)),
        nameSet(frame.stream().flatMap(it -> it.functions().stream()).map(it -> it.name().text())),
        nameSet(tables.stream().map(RecordTable::name)),
        nameSet(tables.stream().flatMap(it -> it.fields().stream())));
  }

  private static NameSet nameSet(Stream<String> names) {
    return new NameSet(names.distinct().toList());
  }

  static Stream<ValueDeclaration> values(Frame frame) {
    return Stream.of(
            frame.globals().stream(),
            frame.qualifiers().stream().flatMap(it -> it.values().stream()),
            frame.objects().stream().flatMap(it -> it.values().stream()),
            frame.functions().stream().flatMap(it -> it.parameters().stream()),
            frame.functions().stream().flatMap(it -> it.locals().stream()),
            frame.functions().stream().flatMap(it -> locals(it.events())),
            locals(frame.events()))
        .flatMap(values -> values);
  }

  private static Stream<ValueDeclaration> locals(List<? extends SheetEntry> entries) {
    return entries.stream().flatMap(SheetEntry::allEvents).flatMap(it -> it.locals().stream());
  }
}
