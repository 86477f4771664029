package fastloop.tools.editor.fixes;

import fastloop.lang.source.Correction;
import fastloop.lang.source.Edit;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceFile;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.YamlNode.Scalar;
import fastloop.lang.source.YamlNode.Style;
import fastloop.tools.editor.Document;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes the sentences of one file, and quotes them as YAML needs where they stand. */
final class SentenceFixes {
  private static final Set<String> CONDITIONS = Set.of("if", "else if");
  private static final Set<String> ACTIONS = Set.of("then", "else");

  /** The start of a line, up to the sentence that follows its key. */
  private static final Pattern KEY_BEFORE = Pattern.compile("([ -]*+)(?:if|else if|then|else): ++");

  private final SourceFile file;
  private final Optional<NodePath> root;
  private final YamlEdits yaml;

  SentenceFixes(Document document) {
    file = document.source();
    root = document.yaml().map(NodePath::root);
    yaml = new YamlEdits(file);
  }

  private Optional<NodePath> scalarAt(Place place) {
    return root.map(it -> it.descend(place.start())).filter(it -> it.node() instanceof Scalar);
  }

  Stream<QuickFix> reword(Place place, String words) {
    return scalarAt(place).stream().flatMap(at -> reword(at, place, words));
  }

  private Stream<QuickFix> reword(NodePath at, Place place, String words) {
    Scalar scalar = (Scalar) at.node();
    Place whole = sentenceAround(at, place);
    String sentence =
        (file.text().substring(whole.start(), place.start())
                + words
                + file.text().substring(place.end(), whole.end()))
            .strip();
    String title = "Write: " + sentence;
    if (scalar.style() == Style.LITERAL) {
      String lineBreak = "\n" + " ".repeat(yaml.column(whole.start()));
      return QuickFix.of(title, List.of(new Edit(place, words.replace("\n", lineBreak))));
    } else if (words.contains("\n")) {
      return QuickFix.of(title, asBlock(at, words));
    } else if (!scalar.isPlain()) {
      return QuickFix.of(title, List.of(new Edit(place, escaped(scalar, words))));
    }
    String written = YamlEdits.scalar(sentence, at.isInBrackets());
    return QuickFix.of(
        title,
        List.of(written.equals(sentence) ? new Edit(place, words) : new Edit(whole, written)));
  }

  private Place sentenceAround(NodePath at, Place place) {
    Scalar scalar = (Scalar) at.node();
    Place whole = scalar.source().place();
    if (scalar.style() == Style.LITERAL) {
      String before = file.text().substring(yaml.lineStart(place.start()), place.start());
      whole =
          new Place(
              file, place.start() - before.stripLeading().length(), yaml.lineEnd(place.end()));
    }
    // YAML takes "Hero: Destroy" for a key and its value.
    return new Place(
        file, Math.min(whole.start(), place.start()), Math.max(whole.end(), place.end()));
  }

  private String escaped(Scalar within, String words) {
    return Edit.escaped(words, file.text().charAt(within.place().start()));
  }

  Stream<QuickFix> replaceAll(Correction.ReplaceAll change) {
    return scalarAt(change.place()).stream()
        .map(at -> ((Scalar) at.node()).source())
        .flatMap(SentenceFixes::linesOf)
        .filter(line -> line.place().end() > change.place().start())
        .limit(1)
        .flatMap(line -> reword(line.place(), line.text().replace(change.old(), change.words())));
  }

  private static Stream<SourceText> linesOf(SourceText text) {
    return text.lines().stream().map(SourceText::strip);
  }

  /** If YAML cannot read the file at all, the place is taken for the whole text. */
  Stream<QuickFix> quote(Place place) {
    Optional<NodePath> at = scalarAt(place);
    Place whole = at.map(it -> it.node().place()).orElse(place);
    List<Edit> block =
        at.filter(NodePath::isInBrackets).isPresent() ? List.of() : asBlock(whole, whole.text());
    return block.isEmpty()
        ? QuickFix.of("Put the text in quotes", List.of(new Edit(whole, Edit.quoted(whole.text()))))
        : QuickFix.of("Put the sentence in a | block", block);
  }

  /** YAML joins sentences that stand under their key with no bar. */
  Stream<QuickFix> unjoin(Place error) {
    return scalarAt(error).stream()
        .filter(
            it ->
                ((Scalar) it.node()).isPlain()
                    && !it.isInBrackets()
                    && (it.isUnder(CONDITIONS) || it.isUnder(ACTIONS))
                    && it.node().place().text().contains("\n"))
        .flatMap(
            it -> {
              int colon = file.text().indexOf(':', Objects.requireNonNull(it.key()).place().end());
              return yaml.lineEnd(colon) < it.node().place().start()
                  ? QuickFix.of(
                      "Put the sentences in a | block", List.of(yaml.insert(colon + 1, " |")))
                  : Stream.empty();
            });
  }

  private List<Edit> asBlock(NodePath at, String lines) {
    return at.isInBrackets() ? List.of() : asBlock(at.node().place(), lines);
  }

  /** Only for a sentence on the line of its key. A comment there stays, after the bar. */
  private List<Edit> asBlock(Place sentence, String lines) {
    Matcher key =
        KEY_BEFORE.matcher(file.text()).region(yaml.lineStart(sentence.start()), sentence.start());
    return key.matches()
        ? List.of(
            new Edit(sentence, "|"),
            yaml.lineAfter(sentence.end(), key.group(1).length() + 2, lines))
        : List.of();
  }

  /** The events that a sentence stands in, the innermost first. */
  Stream<NodePath> eventsAround(Place sentence) {
    return root.stream()
        .flatMap(it -> it.descend(sentence.start()).outward())
        .filter(
            it ->
                it.entries().stream()
                    .map(entry -> entry.key().text())
                    .anyMatch(key -> CONDITIONS.contains(key) || ACTIONS.contains(key)));
  }

  Stream<QuickFix> addCondition(Place sentence, String condition) {
    return eventsAround(sentence)
        .limit(1)
        .flatMap(
            event ->
                QuickFix.of(
                    "Add the condition: " + condition, addCondition(event, sentence, condition)));
  }

  private List<Edit> addCondition(NodePath event, Place sentence, String condition) {
    NodePath conditions = event.child("if").or(() -> event.child("else if")).orElse(null);
    if (conditions == null) {
      boolean inBrackets = event.hasBrackets() || event.isInBrackets();
      return yaml.addEntry(event, "if", "if: " + YamlEdits.scalar(condition, inBrackets));
    } else if (conditions.node().place().start() <= sentence.start()
        && sentence.start() < conditions.end()) {
      return reword(new Place(file, sentence.start(), sentence.start()), condition + " and ")
          .flatMap(fix -> fix.edits().stream())
          .toList();
    } else if (conditions.node() instanceof Scalar old && !old.text().isBlank()) {
      if (old.style() == Style.LITERAL) {
        int first = old.source().strip().place().start();
        return List.of(yaml.lineAfter(conditions.end(), yaml.column(first), condition));
      }
      List<Edit> block = asBlock(conditions, old.text() + "\n" + condition);
      if (!block.isEmpty() || old.style() == Style.FOLDED) {
        return old.style() == Style.FOLDED ? List.of() : block;
      }
    }
    return yaml.addItem(
        conditions, YamlEdits.scalar(condition, true), YamlEdits.scalar(condition, false));
  }

  Stream<QuickFix> addEvent(String condition, String action) {
    String then = action.isEmpty() ? "then:" : "then: " + YamlEdits.scalar(action, true);
    String lines = "if: " + YamlEdits.scalar(condition, false) + "\n" + then;
    String inBraces =
        "{if: " + YamlEdits.scalar(condition, true) + (action.isEmpty() ? "}" : ", " + then + "}");
    String title = "Add an event: " + condition + (action.isEmpty() ? "" : ", then " + action);
    return root.stream()
        .flatMap(top -> QuickFix.of(title, yaml.addItem(top, "events", inBraces, lines)));
  }
}
