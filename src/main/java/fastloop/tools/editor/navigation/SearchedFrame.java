package fastloop.tools.editor.navigation;

import fastloop.lang.check.Analysis;
import fastloop.lang.frame.Frame;
import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.script.CheckedProbe;
import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Probe;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Mentions;
import fastloop.lang.source.Mentions.Mention;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Symbol;
import fastloop.lang.source.Workspace;
import fastloop.tools.playtest.TestNames;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A frame that is checked together with the sentences of the play tests that can reach it. */
final class SearchedFrame {
  private final AnalysedFrame analysed;
  private final List<Probe> probes;
  private final Map<String, List<Mention>> byName = new HashMap<>();

  private SearchedFrame(AnalysedFrame analysed, List<Probe> probes) {
    this.analysed = analysed;
    this.probes = probes;
  }

  static SearchedFrame withNoTests(AnalysedFrame analysed) {
    return new SearchedFrame(analysed, List.of());
  }

  static SearchedFrame check(Workspace workspace, Path path, List<TestNames> tests) {
    List<Probe> probes = tests.stream().flatMap(it -> it.probes().stream()).toList();
    AnalysedFrame analysed = AnalysedFrame.withProbes(workspace, path, probes, new Diagnostics());
    Mentions mentions = analysed.analysis().mentions();
    for (TestNames test : tests) {
      test.globals().forEach(name -> useIfDeclared(Symbol.Sort.GLOBAL, name, mentions));
      test.players().forEach(name -> useIfDeclared(Symbol.Sort.PLAYER, name, mentions));
    }
    return new SearchedFrame(analysed, probes);
  }

  private static void useIfDeclared(Symbol.Sort sort, SourceText name, Mentions mentions) {
    Symbol symbol = new Symbol(sort, name.text());
    if (mentions.of(symbol).stream().anyMatch(Mention::declares)) {
      mentions.use(symbol, name.place());
    }
  }

  Optional<Frame> frame() {
    return analysed.frame();
  }

  Analysis analysis() {
    return analysed.analysis();
  }

  List<Mention> mentions() {
    return meantForThisFrame(analysis().mentions().all());
  }

  List<Mention> mentionsAt(Path file, int offset) {
    return meantForThisFrame(analysis().mentions().at(file, offset));
  }

  List<Mention> mentionsNamed(String name) {
    return byName.computeIfAbsent(
        Names.key(name), unused -> meantForThisFrame(analysis().mentions().named(name)));
  }

  private List<Mention> meantForThisFrame(List<Mention> mentions) {
    List<Place> refused = testSentences(true).map(SourceText::place).toList();
    return mentions.stream()
        .filter(mention -> refused.stream().noneMatch(it -> Places.encloses(it, mention.place())))
        .toList();
  }

  /** The tests' sentences that do not fit this frame, or those that do. */
  Stream<SourceText> testSentences(boolean refused) {
    List<List<Diagnostic>> refusals = analysis().probeRefusals();
    return IntStream.range(0, refusals.size())
        .filter(i -> refusals.get(i).isEmpty() != refused)
        .mapToObj(probes::get)
        .flatMap(it -> Stream.concat(it.conditions().stream(), it.actions().stream()));
  }

  /** The conditions and actions that have no error, those of the tests included. */
  Stream<Expr.Call> sentences() {
    return analysis().partialScript().stream()
        .flatMap(
            it ->
                Stream.concat(it.events().stream(), it.probes().stream().map(CheckedProbe::event)))
        .flatMap(Event::withDescendants)
        .flatMap(it -> Stream.concat(Stream.ofNullable(it.trigger()), it.calls()));
  }

  List<Diagnostic> errors() {
    return analysis().diagnostics().all().stream().filter(Diagnostic::isError).toList();
  }
}
