package fastloop.tools.editor.fixes;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.source.Correction;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Mentions.Mention;
import fastloop.lang.source.Place;
import fastloop.lang.source.StandardSheets;
import fastloop.lang.source.Symbol;
import fastloop.tools.editor.Document;
import fastloop.tools.editor.EditedProject;
import fastloop.tools.editor.FileKind;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The fixes for the errors and warnings of one file. */
public final class QuickFixes {
  private static final int MOST_SUBJECTS = 5;

  private final EditedProject project;
  private final Document document;
  private final SentenceFixes sentences;

  public QuickFixes(EditedProject project, Document document) {
    this.project = project;
    this.document = document;
    sentences = new SentenceFixes(document);
  }

  /** The likeliest first. No fix changes a standard sheet. */
  public List<QuickFix> of(Diagnostic found) {
    Stream<QuickFix> meant =
        found.edit().stream().map(it -> new QuickFix("Change to " + quote(it.text()), List.of(it)));
    Stream<QuickFix> corrections =
        found.corrections().stream().flatMap(it -> of(it, found.place()));
    Stream<QuickFix> block = found.isError() ? sentences.unjoin(found.place()) : Stream.empty();
    return Stream.of(block, meant, corrections)
        .flatMap(it -> it)
        .filter(fix -> !StandardSheets.holds(fix.edits().get(0).place()))
        .distinct()
        .toList();
  }

  /** Raising a signal that nothing handles is no error, so this goes by the cursor. */
  public List<QuickFix> forSignalAt(int offset) {
    return frame()
        .map(it -> it.analysis().mentions())
        .flatMap(
            mentions ->
                mentions.at(document.path(), offset).stream()
                    .filter(it -> it.symbol().sort() == Symbol.Sort.SIGNAL)
                    .filter(it -> mentions.of(it.symbol()).stream().noneMatch(Mention::declares)))
        .flatMap(it -> sentences.addEvent("On signal " + asText(it.symbol().name()), ""))
        .toList();
  }

  private Stream<QuickFix> of(Correction correction, Place error) {
    if (correction instanceof Correction.Retype retype) {
      return QuickFix.of(retype.title(), retype.edits());
    } else if (correction instanceof Correction.Reword reword) {
      return sentencesAt(reword.place()).flatMap(it -> it.reword(reword.place(), reword.words()));
    } else if (correction instanceof Correction.AddCondition add) {
      return sentencesAt(add.sentence())
          .flatMap(it -> it.addCondition(add.sentence(), add.condition()));
    } else if (correction instanceof Correction.AddSubject add) {
      return subjects(add.action())
          .map(name -> Correction.Reword.before(add.action(), "(" + asText(name) + ") "))
          .flatMap(it -> of(it, error));
    } else if (correction instanceof Correction.ReplaceAll replace) {
      return sentences.replaceAll(replace);
    } else if (correction instanceof Correction.Quote text) {
      return sentences.quote(text.place());
    } else if (correction instanceof Correction.Untab) {
      return new LayoutFixes(project, document).untab();
    } else if (correction instanceof Correction.FitLine fit) {
      return new LayoutFixes(project, document).fit(fit.line());
    } else if (correction instanceof Correction.MakeList list) {
      return new LayoutFixes(project, document).makeList(list.mapping());
    } else if (project.kindOf(document.path()) != FileKind.SHEET) {
      return Stream.empty();
    } else if (correction instanceof Correction.AddEvent add) {
      return sentences.addEvent(add.condition(), add.action());
    }
    return frame()
        .flatMap(it -> declare(new DeclarationFixes(project, document, it), correction, error));
  }

  private static Stream<QuickFix> declare(
      DeclarationFixes declarations, Correction correction, Place error) {
    if (correction instanceof Correction.DeclareValue value) {
      return declarations.value(value, error);
    } else if (correction instanceof Correction.DeclareObject object) {
      return declarations.object(object.name());
    } else if (correction instanceof Correction.Include include) {
      return declarations.include(include.sheet());
    } else if (correction instanceof Correction.AddKey key) {
      return declarations.addKey(key);
    }
    return declarations.setKey((Correction.SetKey) correction);
  }

  /** A loop's caller may be in another file. */
  private Stream<SentenceFixes> sentencesAt(Place place) {
    return project.document(place).stream().map(SentenceFixes::new);
  }

  /** The objects that an action's events name; or else the first that the frame declares. */
  private Stream<String> subjects(Place action) {
    int start =
        sentences
            .eventsAround(action)
            .mapToInt(it -> it.node().place().start())
            .reduce(action.start(), Math::min);
    List<Mention> objects =
        frame()
            .flatMap(it -> it.analysis().mentions().all().stream())
            .filter(
                it ->
                    Set.of(Symbol.Sort.OBJECT, Symbol.Sort.QUALIFIER).contains(it.symbol().sort()))
            .toList();
    List<Mention> named =
        objects.stream()
            .filter(it -> start <= it.place().start() && it.place().start() < action.start())
            .filter(it -> document.holds(it.place()))
            .toList();
    return (named.isEmpty()
            ? objects.stream().filter(it -> it.declares() && !StandardSheets.holds(it.place()))
            : named.stream())
        .map(Mention::symbol)
        .distinct()
        .limit(MOST_SUBJECTS)
        .map(Symbol::name);
  }

  private Stream<AnalysedFrame> frame() {
    return project.analysisOf(document.path()).stream();
  }

  private static String asText(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }
}
