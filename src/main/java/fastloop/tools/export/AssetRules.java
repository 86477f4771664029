package fastloop.tools.export;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.audio.SoundFormat;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileReference;
import fastloop.lang.source.Place;
import fastloop.lang.source.Printable;
import fastloop.lang.source.RealPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Decides which of the files that a game names are its assets. The loader goes by content alone.
 */
final class AssetRules {
  private static final List<String> SHEETS = List.of("yaml", "yml");
  private static final List<String> FROM_TOOLS =
      List.of("json", "tmx", "tsx", "tx", "tmj", "tsj", "tj", "xml", "world", "tiled-project");
  private static final List<String> IMAGES_AND_FONTS =
      List.of("png", "gif", "jpg", "jpeg", "bmp", "ttf", "otf", "ttc");

  /** On any system. */
  private static final Pattern ABSOLUTE = Pattern.compile("^([A-Za-z]:)?[/\\\\]");

  private AssetRules() {}

  /** Reports why the file must not be packed, if so. */
  static void check(FileReference lookup, ExportFolders bounds, Diagnostics diagnostics) {
    Path real = RealPath.of(lookup.found());
    Path folder = real.resolveSibling("");
    Place place = lookup.written().place();
    String refusal = "export does not pack " + Printable.of(real.toString()) + ", ";
    String allow =
        "if you mean to hand it out, copy it into the game's folder, or add --allow \""
            + Printable.of(folder.toString())
            + '"';
    if (!isText(real)
        && !IMAGES_AND_FONTS.contains(ending(real))
        && !SoundFormat.isNameOfASound(real.toString())) {
      diagnostics.error(
          place,
          refusal + "whose name is not that of a sheet, map, image, font or sound",
          "if it is one, give it the usual ending, such as .yaml, .png or .ogg");
    } else if (!bounds.holds(real)) {
      diagnostics.error(place, refusal + "which is outside the game's folder", allow);
    } else if (bounds.hides(real)) {
      diagnostics.error(
          place,
          refusal + "which is hidden",
          "if you mean to hand it out, give it a name and a folder that do not start with a dot");
    } else if (isAbsolute(lookup.written().text())) {
      diagnostics.error(
          place,
          "this path would tell players about the folders of your computer",
          "start it from this file's folder" + relative(lookup, real));
    }
  }

  private static String relative(FileReference lookup, Path real) {
    Path folder = RealPath.of(lookup.from().toAbsolutePath().resolveSibling(""));
    return real.startsWith(folder.getRoot())
        ? ": " + quote(folder.relativize(real).toString().replace('\\', '/'))
        : "";
  }

  static boolean isAbsolute(String path) {
    return ABSOLUTE.matcher(path).find();
  }

  static boolean isSheet(Path file) {
    return SHEETS.contains(ending(file));
  }

  static boolean isText(Path file) {
    return isSheet(file) || FROM_TOOLS.contains(ending(file));
  }

  static String ending(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.contains(".")
        ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }
}
