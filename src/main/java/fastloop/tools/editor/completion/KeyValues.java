package fastloop.tools.editor.completion;

import fastloop.lang.frame.ValueShape;
import fastloop.lang.source.StandardSheets;
import fastloop.runtime.value.RecordTable;
import fastloop.tools.editor.FileKind;
import fastloop.tools.editor.completion.Completion.Sort;
import fastloop.tools.editor.completion.GameNames.Holder;
import fastloop.tools.editor.completion.GameNames.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The words, names and paths that a key takes. */
final class KeyValues {
  private final GameNames names;
  private final NearbyFiles files;

  KeyValues(GameNames names, NearbyFiles files) {
    this.names = names;
    this.files = files;
  }

  List<Candidate> at(AllowedShapes shapes, List<YamlLevel> levels) {
    if (levels.size() > 3 && levels.get(0).is("records")) {
      List<String> keys = names.linkedKeys(keyOf(levels.get(1)), keyOf(levels.get(3)));
      if (!keys.isEmpty()) {
        return Candidate.names(keys, Sort.NAME, "record");
      }
    }
    List<Candidate> all = new ArrayList<>();
    for (ValueShape shape : shapes.allowed()) {
      if (shape instanceof ValueShape.Words words) {
        all.addAll(Candidate.names(words.words(), Sort.WORD, ""));
      } else if (shape == ValueShape.Plain.FLAG) {
        all.addAll(Candidate.names(List.of("true", "false"), Sort.WORD, ""));
      } else if (shape == ValueShape.Plain.COLOR) {
        all.addAll(Blanks.colours());
      }
    }
    if (shapes.allowed().contains(ValueShape.TEXT)) {
      all.addAll(named(shapes.field(), levels));
    }
    return all;
  }

  private static String keyOf(YamlLevel level) {
    return Objects.requireNonNullElse(level.key(), "");
  }

  private List<Candidate> named(String field, List<YamlLevel> levels) {
    return switch (field) {
      case "object", "legend" -> holders(it -> !it.isQualifier() && !it.isPart());
      case "parts" -> holders(it -> !it.isQualifier());
      case "creates" -> holders(it -> !it.isPart());
      case "is" -> holders(Holder::isQualifier);
      case "layer" -> Candidate.names(names.layers(), Sort.NAME, "layer");
      case "animation" -> Candidate.names(animations(levels), Sort.NAME, "animation");
      case "saved" ->
          Candidate.names(names.globals().stream().map(Value::name).toList(), Sort.VALUE, "global");
      case "links" ->
          Candidate.names(
              names.records().stream().map(RecordTable::name).toList(), Sort.VALUE, "records");
      case "players", "key" -> Blanks.keys();
      case "hold", "press" ->
          Stream.concat(Blanks.controls().stream(), Blanks.keys().stream()).toList();
      case "include" -> sheets();
      case "frame" -> paths(files.sheets(true));
      case "files" ->
          paths(
              Stream.concat(
                      files.sheets(true).stream(), files.matching(NearbyFiles.SOUNDS).stream())
                  .toList());
      case "sprite" -> paths(files.ofKind(FileKind.SPRITE));
      case "image", "images", "strip", "picture" -> paths(files.matching(NearbyFiles.IMAGES));
      case "aseprite" -> paths(files.matching(NearbyFiles.endings("json")));
      case "map" -> paths(files.matching(NearbyFiles.endings("tmx|tmj|world")));
      case "font", "fallback fonts" -> paths(files.matching(NearbyFiles.endings("ttf|otf")));
      case "file" -> paths(files.matching(NearbyFiles.endings("slot")));
      case "played", "not played" ->
          paths(
              files.matching(NearbyFiles.SOUNDS).stream()
                  .map(it -> it.replaceFirst(".*/", ""))
                  .toList());
      default -> List.of();
    };
  }

  private List<Candidate> holders(Predicate<Holder> wanted) {
    return Blanks.objects(names.holders().stream().filter(wanted).toList());
  }

  /** The animations of an instance's object, or of the object that is being declared. */
  private List<String> animations(List<YamlLevel> levels) {
    return Stream.concat(
            levels.get(levels.size() - 1).namesOf("object").stream(),
            Stream.ofNullable(levels.get(levels.size() - 2).key()))
        .flatMap(it -> names.holder(it).stream())
        .flatMap(it -> it.animations().stream())
        .toList();
  }

  /** A sheet that nothing includes yet passes for a frame, so frames are offered too, but last. */
  private List<Candidate> sheets() {
    List<Candidate> all = new ArrayList<>(paths(files.sheets(false)));
    all.addAll(Candidate.names(StandardSheets.names(), Sort.FILE, "standard sheet"));
    all.addAll(paths(files.sheets(true)));
    return all;
  }

  private static List<Candidate> paths(List<String> paths) {
    return Candidate.names(paths, Sort.FILE, "");
  }
}
