package fastloop.assets;

import static fastloop.source.Printable.quote;

import fastloop.source.Diagnostics;
import fastloop.source.FileFinder;
import fastloop.source.Place;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Reads fonts. Java takes long to start its font system, so nothing here runs before it must. */
public final class Fonts {
  /** Source Sans, which Processing ships. It has the letters of Vietnamese and Portuguese. */
  private static final String STANDARD = "/font/ProcessingSansPro-Regular.ttf";

  private static final class Standard {
    static final Font FONT = loadStandard();
  }

  private Fonts() {}

  public static Font standard() {
    return Standard.FONT;
  }

  /** The font in a TTF or OTF file; or else reports why not at {@code namedAt}. */
  public static Optional<Font> read(Path file, Place namedAt, Diagnostics diagnostics) {
    // Loading the standard font starts the font system.
    standard();
    // Java reads letters as they are needed. From a stream it keeps a copy, which no edit can harm.
    try (InputStream bytes = Files.newInputStream(file)) {
      return Optional.of(Font.createFont(Font.TRUETYPE_FONT, bytes));
    } catch (IOException e) {
      diagnostics.add(FileFinder.unreadable(file, namedAt, e));
    } catch (FontFormatException e) {
      diagnostics.error(
          namedAt,
          quote(String.valueOf(file.getFileName())) + " is not a TTF or OTF font, or is damaged",
          "use the font's .ttf or .otf file; web fonts such as .woff do not work");
    }
    return Optional.empty();
  }

  private static Font loadStandard() {
    try {
      try {
        return openStandard();
      } catch (IOException noFonts) {
        return openWithoutSystemFonts();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (FontFormatException e) {
      throw new IllegalStateException(e);
    }
  }

  /** On a system with no fonts, Java's font system starts only if it is given a list of none. */
  private static Font openWithoutSystemFonts() throws IOException, FontFormatException {
    Path none = Files.createTempFile("fastloop-fonts", ".properties");
    try {
      Files.writeString(none, "version=1\nsequence.allfonts=default\n");
      System.setProperty("sun.awt.fontconfig", none.toString());
      return openStandard();
    } finally {
      Files.delete(none);
    }
  }

  private static Font openStandard() throws IOException, FontFormatException {
    try (InputStream bytes = Objects.requireNonNull(Fonts.class.getResourceAsStream(STANDARD))) {
      return Font.createFont(Font.TRUETYPE_FONT, bytes);
    }
  }
}
