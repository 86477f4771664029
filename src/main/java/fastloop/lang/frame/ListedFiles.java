package fastloop.lang.frame;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.audio.SoundFormat;
import fastloop.lang.audio.SoundLibrary;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileFinder;
import fastloop.lang.source.PathPattern;
import fastloop.lang.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the frames and sounds that a file lists under {@code files}. */
public final class ListedFiles {
  private static final Pattern FRAME = Pattern.compile("(?is).*(?<!\\.test)\\.ya?ml");

  /**
   * One file.
   *
   * @param written the path with its wildcards filled in, at the place of the pattern
   * @param isByWildcard whether the file may have been listed without being meant
   */
  public record Listed(Path path, SourceText written, boolean isByWildcard) {
    public boolean isSound() {
      return ListedFiles.isSound(written);
    }
  }

  private ListedFiles() {}

  static List<SourceText> patterns(Fields fields) {
    return fields.each("files").stream()
        .flatMap(given -> given.oneOrMore().stream())
        .flatMap(path -> path.text("the path of a frame or a sound").stream())
        .toList();
  }

  /** Reports what is wrong with a file's list, and with the sounds in the list. */
  static void check(Fields fields, Path from, FileFinder finder, Diagnostics diagnostics) {
    patterns(fields).stream()
        .flatMap(pattern -> find(pattern, from, finder, diagnostics).stream())
        .filter(Listed::isSound)
        .forEach(
            it ->
                SoundLibrary.SHARED.read(
                    it.path, it.written.text(), it.written.place(), diagnostics));
  }

  /** A wildcard passes over play tests, and over whatever is neither YAML nor a sound. */
  public static List<Listed> find(
      SourceText pattern, Path from, FileFinder finder, Diagnostics diagnostics) {
    if (FileFinder.refusesRemote(pattern, diagnostics)) {
      return List.of();
    } else if (pattern.text().contains("**")) {
      diagnostics.error(
          pattern.place(),
          "** does not search the folders below",
          "write a * for each folder, as in worlds/*/level*.yaml");
      return List.of();
    }
    boolean isWild = PathPattern.hasWildcard(pattern.text());
    List<String> fitting = isWild ? finder.expand(pattern, from) : List.of(pattern.text());
    List<String> paths = fitting.stream().filter(ListedFiles::isFrameOrSound).toList();
    if (fitting.isEmpty()) {
      diagnostics.error(
          pattern.place(),
          "no file matches " + quote(pattern.text()),
          "a path starts from the folder of the file that has it, and letter case counts");
    } else if (paths.isEmpty()) {
      diagnostics.error(
          pattern.place(),
          quote(pattern.text()) + " names no frame and no sound",
          "list files that end in .yaml, .wav, .ogg or .mp3, other than play tests");
    }
    return paths.stream()
        .map(path -> isWild ? SourceText.at(pattern.place(), path) : pattern)
        .flatMap(
            path ->
                (isWild && !isSound(path)
                        ? finder.findUnwatched(path, from)
                        : finder.find(path, from))
                    .map(file -> new Listed(file, path, isWild)).stream())
        .toList();
  }

  private static boolean isFrameOrSound(String path) {
    return FRAME.matcher(path).matches() || SoundFormat.isNameOfASound(path);
  }

  private static boolean isSound(SourceText path) {
    return SoundFormat.isNameOfASound(path.text());
  }
}
