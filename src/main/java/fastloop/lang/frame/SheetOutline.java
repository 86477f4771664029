package fastloop.lang.frame;

import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceFile;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Workspace;
import fastloop.lang.source.YamlFile;
import fastloop.lang.source.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one file says that concerns the whole game. Reading an outline opens no art and reports
 * nothing, so a game can start before its far frames are loaded.
 *
 * @param isWhole false if brackets or quotes had to be guessed at, which may have lost names
 * @param includes the paths as they are written
 * @param jumpActions the actions that may be jumps, each without its subject
 */
public record SheetOutline(
    SourceFile file,
    boolean isWhole,
    Optional<String> title,
    List<SourceText> includes,
    List<ValueDeclaration> globals,
    List<SourceText> saved,
    boolean usesSlots,
    List<SourceText> files,
    List<SourceText> jumpActions) {
  private static final Pattern JUMP = Pattern.compile("(?iU)\\bjump\\s+to\\s+frame\\b");

  private static final Pattern SLOT = Pattern.compile("(?iU)\\bgame\\s+(to|in|from)\\s+slot\\b");

  /** The words may also stand in the name of the action's subject. */
  private static final int MOST_JUMPS_IN_AN_ACTION = 2;

  /** Empty if the file cannot be read, which the load of its frame will report. */
  public static Optional<SheetOutline> read(Workspace workspace, Path path) {
    Diagnostics unheard = new Diagnostics();
    try {
      return unheard.untilFlooded(
          () ->
              YamlFile.read(workspace, path, Place.ofFile(path.toString()), unheard)
                  .flatMap(root -> recallOrRead(workspace, path, root, unheard)));
    } catch (OutOfMemoryError reportedByTheLoad) {
      return Optional.empty();
    }
  }

  private static Optional<SheetOutline> recallOrRead(
      Workspace workspace, Path path, YamlNode root, Diagnostics unheard) {
    SourceFile file = root.place().file();
    Optional<SheetOutline> outline =
        workspace
            .recall(path, file, SheetOutline.class)
            .or(
                () ->
                    new YamlValue(root, "", "", unheard)
                        .fields(MappingKeys.FILE)
                        .map(fields -> of(file, unheard.unread().isEmpty(), fields)));
    outline.ifPresent(it -> workspace.keep(path, file, SheetOutline.class, it));
    return outline;
  }

  private static SheetOutline of(SourceFile file, boolean isWhole, Fields fields) {
    List<YamlValue> includes = new ArrayList<>();
    fields.each("include").forEach(paths -> includes.addAll(paths.oneOrMore()));
    List<SheetEntry> entries =
        new ArrayList<>(
            EventsReader.entries(
                fields,
                path -> {
                  includes.add(path);
                  return Optional.empty();
                }));
    for (YamlValue functions : fields.each("functions")) {
      FunctionsReader.read(functions).forEach(function -> entries.addAll(function.events()));
    }
    return new SheetOutline(
        file,
        isWhole,
        fields.get("title").flatMap(SettingsReader::title),
        includes.stream().flatMap(path -> path.text("a path").stream()).toList(),
        ValuesReader.read(fields, "globals"),
        ObjectsReader.names(fields, "saved"),
        entries.stream()
            .flatMap(SheetOutline::actions)
            .anyMatch(it -> SLOT.matcher(it.text()).find()),
        ListedFiles.patterns(fields),
        entries.stream().flatMap(SheetOutline::actions).flatMap(SheetOutline::jumpsIn).toList());
  }

  /** The parts of an action that may be a jump. */
  public static Stream<SourceText> jumpsIn(SourceText action) {
    return JUMP.matcher(action.text())
        .results()
        .limit(MOST_JUMPS_IN_AN_ACTION)
        .map(found -> action.slice(found.start(), action.text().length()));
  }

  private static Stream<SourceText> actions(SheetEntry entry) {
    return entry
        .allEvents()
        .flatMap(it -> Stream.concat(it.actions().stream(), it.otherwise().stream()));
  }
}
