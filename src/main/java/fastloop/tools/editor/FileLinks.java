package fastloop.tools.editor;

import fastloop.lang.frame.ListedFiles;
import fastloop.lang.frame.SheetOutline;
import fastloop.lang.game.JumpReader;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileFinder;
import fastloop.lang.source.Place;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.StandardSheets;
import fastloop.lang.source.Workspace;
import fastloop.lang.source.YamlFile;
import fastloop.lang.source.YamlNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one YAML file seems to be, and the real paths of the files that it names.
 *
 * @param laysOutALevel whether the file has a key that frames have and sheets seldom do
 * @param isRead false if the text is too broken to tell what it names
 * @param frames those that the file jumps to, lists or tests
 */
record FileLinks(
    FileKind kind,
    boolean isRead,
    boolean laysOutALevel,
    List<Path> includes,
    List<Path> frames,
    List<Path> sprites,
    List<Path> sounds) {
  static final FileLinks NONE = naming(FileKind.OTHER, List.of());

  private static FileLinks naming(FileKind kind, List<Path> frames) {
    return new FileLinks(kind, true, false, List.of(), frames, List.of(), List.of());
  }

  /** Whatever is wrong is left for a frame's load to report. */
  static FileLinks of(Workspace workspace, Document document, Diagnostics unheard) {
    Path path = document.path();
    TopKeys keys = TopKeys.of(document);
    FileKind kind = keys.kind();
    if (kind == FileKind.SPRITE || (kind == FileKind.OTHER && !keys.has("include"))) {
      return naming(kind, List.of());
    }
    FileFinder finder = new FileFinder(workspace, unheard);
    Function<Stream<SourceText>, List<Path>> find =
        written -> realPaths(written.flatMap(it -> finder.find(it, path).stream()));
    List<YamlNode> root =
        YamlFile.read(workspace, path, Place.ofFile(""), unheard).stream().toList();
    if (kind == FileKind.PLAY_TEST) {
      List<Path> frames = find.apply(texts(under(root.stream(), "frame")));
      return new FileLinks(kind, !root.isEmpty(), false, List.of(), frames, List.of(), List.of());
    }
    List<SheetOutline> outline = SheetOutline.read(workspace, path).stream().toList();
    JumpReader jumps = new JumpReader();
    Stream<Path> jumpedTo =
        outline.stream()
            .flatMap(it -> it.jumpActions().stream())
            .flatMap(it -> jumps.target(it, finder).stream());
    Map<Boolean, List<Path>> listedByIsSound =
        outline.stream()
            .flatMap(it -> it.files().stream())
            .flatMap(it -> ListedFiles.find(it, path, finder, unheard).stream())
            .collect(
                Collectors.partitioningBy(
                    ListedFiles.Listed::isSound,
                    Collectors.mapping(ListedFiles.Listed::path, Collectors.toList())));
    Stream<YamlNode> objects =
        entries(under(Stream.concat(root.stream(), under(root.stream(), "defaults")), "objects"))
            .map(YamlNode.Entry::value);
    List<Path> includes = find.apply(outline.stream().flatMap(it -> it.includes().stream()));
    return new FileLinks(
        kind,
        !outline.isEmpty(),
        keys.laysOutALevel(),
        includes,
        realPaths(Stream.concat(jumpedTo, listedByIsSound.getOrDefault(false, List.of()).stream())),
        find.apply(texts(under(objects, "sprite"))),
        realPaths(listedByIsSound.getOrDefault(true, List.of()).stream()));
  }

  private static Stream<YamlNode.Entry> entries(Stream<YamlNode> nodes) {
    return nodes.flatMap(
        it -> it instanceof YamlNode.Mapping mapping ? mapping.entries().stream() : Stream.empty());
  }

  private static Stream<YamlNode> under(Stream<YamlNode> nodes, String key) {
    return entries(nodes).filter(it -> it.key().text().equals(key)).map(YamlNode.Entry::value);
  }

  private static Stream<SourceText> texts(Stream<YamlNode> nodes) {
    return nodes.flatMap(
        it -> it instanceof YamlNode.Scalar scalar ? Stream.of(scalar.source()) : Stream.empty());
  }

  private static List<Path> realPaths(Stream<Path> paths) {
    return paths.filter(it -> !StandardSheets.holds(it)).map(RealPath::of).distinct().toList();
  }

  /** While a text is too broken to be read, its file goes on naming what it named before. */
  FileLinks orIfUnread(FileLinks earlier) {
    return isRead || earlier.kind == FileKind.OTHER ? this : earlier;
  }

  /** The YAML files among those named. */
  Stream<Path> yamlFiles() {
    return Stream.of(includes, frames, sprites).flatMap(List::stream);
  }
}
