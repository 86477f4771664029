package fastloop.tools.editor.navigation;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.frame.SheetOutline;
import fastloop.lang.script.Expr;
import fastloop.lang.source.Mentions.Mention;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.source.Symbol;
import fastloop.runtime.display.AnimationName;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.ParticleName;
import fastloop.runtime.names.KnownNames;
import fastloop.runtime.names.MemberObject;
import fastloop.runtime.sentences.Effect;
import fastloop.tools.playtest.TestNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what still goes by the old name after a rename. */
final class LeftOverUses {
  private static final int MOST_LINES = 8;

  /** What a sentence gets when it looks up a text as a name of each sort. */
  private static final Map<Symbol.Sort, Class<?>> LOOKED_UP =
      Map.of(
          Symbol.Sort.OBJECT, MemberObject.class,
          Symbol.Sort.ANIMATION, AnimationName.class,
          Symbol.Sort.LAYER, Layer.class,
          Symbol.Sort.PARTICLES, ParticleName.class);

  private static final List<Symbol.Sort> NOT_IN_SLOTS =
      List.of(Symbol.Sort.RECORDS, Symbol.Sort.FIELD);

  private final Occurrences found;
  private final NearbyFrames frames;
  private final String oldName;
  private final String newName;
  private final boolean isOnlyRespelt;
  private final List<String> notes = new ArrayList<>();

  LeftOverUses(Occurrences found, String newName) {
    this.found = found;
    frames = found.frames();
    oldName = quote(found.name());
    this.newName = quote(newName);
    isOnlyRespelt = Names.key(newName).equals(Names.key(found.name()));
  }

  List<String> describe(List<Place> gainedInMaps) {
    note(
        lines(found.framePaths().stream().flatMap(this::usesAsText)),
        where ->
            "Change any text that stands for "
                + oldName
                + " yourself. A text is used as that name, or made from it, at "
                + where
                + ".");
    if (!isOnlyRespelt) {
      noteAssets(gainedInMaps);
      noteTests();
      noteSaves();
    }
    return List.copyOf(notes);
  }

  private Stream<Place> usesAsText(Path frame) {
    return frames
        .frame(frame)
        .sentences()
        .filter(
            sentence ->
                found.symbolsIn(frame).stream()
                    .anyMatch(it -> sentence.contains(part -> usesAsText(part, it))))
        .map(Expr.Call::place);
  }

  private static boolean usesAsText(Expr part, Symbol symbol) {
    if (symbol.sort() == Symbol.Sort.OBJECT && part.has(Effect.GIVES_OBJECT_NAME)) {
      return mayBe(part, symbol.name());
    } else if (symbol.sort() == Symbol.Sort.ANIMATION && part.has(Effect.GIVES_ANIMATION_NAME)) {
      return mayBe(part, symbol.owner());
    }
    return part instanceof Expr.Call call
        && call.type().equals(LOOKED_UP.get(symbol.sort()))
        && call.arguments().get(0) instanceof Expr.Constant table
        && table.value() instanceof KnownNames names
        && names.meanings().keySet().stream()
            .map(Names::key)
            .anyMatch(Names.key(symbol.name())::equals);
  }

  private static boolean mayBe(Expr part, String object) {
    return part.named().stream()
        .flatMap(it -> it.members().stream())
        .anyMatch(it -> Names.key(it.name()).equals(Names.key(object)));
  }

  private void noteAssets(List<Place> gainedInMaps) {
    note(
        lines(found.mentions().stream().map(Mention::place).filter(Places::isInAMap)),
        where ->
            "Fastloop does not change maps. In Tiled, change "
                + oldName
                + " to "
                + newName
                + ": "
                + where
                + ".");
    note(
        lines(gainedInMaps.stream()),
        where -> "A map has the name " + newName + " already, which now counts: " + where + ".");
    note(
        found.framePaths().stream()
            .flatMap(it -> found.inAssetsOf(it).stream())
            .map(it -> it.place().text()),
        where ->
            found.isOfSort(Symbol.Sort.LAYER)
                ? "In Tiled, rename the layer " + oldName + " to " + newName + ": " + where + "."
                : "In Aseprite, rename the tag "
                    + oldName
                    + " to "
                    + newName
                    + " and export again: "
                    + where
                    + ".");
  }

  private void noteTests() {
    for (boolean isChanged : List.of(true, false)) {
      note(
          lines(
              found.doubtful().stream()
                  .filter(it -> found.seemsMeant(it) == isChanged)
                  .map(Mention::place)),
          where ->
              "Another frame has its own "
                  + oldName
                  + ", so check which one a test means. "
                  + (isChanged ? "Changed: " : "Not changed: ")
                  + where
                  + ".");
    }
    List<TestNames> tests = frames.allTestsReaching(found.framePaths());
    if (found.isOfSort(
        Symbol.Sort.OBJECT,
        Symbol.Sort.GLOBAL,
        Symbol.Sort.VALUE,
        Symbol.Sort.GROUP,
        Symbol.Sort.TIMER,
        Symbol.Sort.LAYER,
        Symbol.Sort.ANIMATION)) {
      note(
          names(tests, TestNames::hasHashes),
          where ->
              "A recording's hashes go by names. Run \"fastloop test --update\" for "
                  + where
                  + ".");
    } else if (found.isOfSort(Symbol.Sort.PARTICLES)) {
      note(
          names(tests, TestNames::hasPictures),
          where ->
              "Particles scatter by their name, so pictures may differ. Run \"fastloop test --update\" for "
                  + where
                  + ".");
    } else if (found.isOfSort(Symbol.Sort.PLAYER)) {
      note(
          names(tests, TestNames::hasSave),
          where -> "Keys in the \"save\" of these tests go by the old name: " + where + ".");
    }
    note(
        names(tests, TestNames::hasSlots),
        where -> "The saved games in these tests keep the old name: " + where + ".");
  }

  private static Stream<String> names(List<TestNames> tests, Predicate<TestNames> wanted) {
    return tests.stream().filter(wanted).map(it -> String.valueOf(it.file().getFileName()));
  }

  private void noteSaves() {
    List<SearchedFrame> game =
        found.framePaths().stream()
            .flatMap(it -> frames.gameOf(it).stream())
            .distinct()
            .map(frames::frame)
            .toList();
    Set<String> saved =
        game.stream()
            .flatMap(it -> it.frame().stream())
            .flatMap(it -> it.saved().stream())
            .map(it -> Names.key(it.text()))
            .collect(Collectors.toSet());
    if (found.isOfSort(Symbol.Sort.GLOBAL) && saved.contains(Names.key(found.name()))) {
      notes.add(
          "Players' saves go by the old name "
              + oldName
              + ", so "
              + newName
              + " will start from its first value for them.");
    } else if (found.isOfSort(Symbol.Sort.PLAYER) && !saved.isEmpty()) {
      notes.add("If players' saves hold Bindings$, their keys go by the old name " + oldName + ".");
    }
    if (NOT_IN_SLOTS.stream().noneMatch(found::isOfSort) && usesSlots(game)) {
      notes.add(
          "Players' saved games go by the old name "
              + oldName
              + ", and lose what they hold under that name.");
    }
  }

  private boolean usesSlots(List<SearchedFrame> game) {
    return game.stream()
        .flatMap(SearchedFrame::sentences)
        .flatMap(it -> it.place().file().path().stream())
        .distinct()
        .flatMap(it -> SheetOutline.read(frames.project().workspace(), it).stream())
        .anyMatch(SheetOutline::usesSlots);
  }

  private static Stream<String> lines(Stream<Place> places) {
    Map<String, Set<Integer>> byFile =
        places.collect(
            Collectors.groupingBy(
                Places::fileName,
                TreeMap::new,
                Collectors.mapping(Place::line, Collectors.toCollection(TreeSet::new))));
    return byFile.entrySet().stream()
        .map(
            it ->
                it.getKey()
                    + (it.getValue().size() == 1 ? ", line " : ", lines ")
                    + listed(it.getValue().stream().map(String::valueOf).toList()));
  }

  private void note(Stream<String> places, UnaryOperator<String> wording) {
    List<String> all = places.distinct().toList();
    if (!all.isEmpty()) {
      notes.add(wording.apply(String.join("; ", all)));
    }
  }

  private static String listed(List<String> lines) {
    String first = lines.stream().limit(MOST_LINES).collect(Collectors.joining(", "));
    return lines.size() <= MOST_LINES
        ? first
        : first + " and " + (lines.size() - MOST_LINES) + " more";
  }
}
