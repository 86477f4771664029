package fastloop.lang.audio;

import static fastloop.lang.source.Printable.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** The kinds of file that can be played. */
public enum SoundFormat {
  WAV("a WAV", "wav|wave"),
  OGG("an Ogg", "ogg|oga"),
  MP3("an MP3", "mp3");

  /** In an Ogg file, the first pages of other streams may come before that of the sound. */
  private static final int TELLING_BYTES = 512;

  /** The endings of all sound files, as a choice in a regular expression. */
  public static final String ENDINGS = WAV.endings + "|" + OGG.endings + "|" + MP3.endings;

  private static final Pattern NAME = Pattern.compile("(?is).*\\.(" + ENDINGS + ")");

  private final String title;
  private final String endings;

  SoundFormat(String title, String endings) {
    this.title = title;
    this.endings = endings;
  }

  public static boolean isNameOfASound(String name) {
    return NAME.matcher(name).matches();
  }

  /** Checks a file from end to end, but decodes none of it. */
  static SoundHeader scan(Path file, String name) throws IOException {
    SoundFormat format = of(file);
    if (!name.matches("(?is).*\\.(" + format.endings + ")")) {
      String stem = name.replaceFirst("\\.[^.]*$", "");
      throw new UnplayableSound(
          "is " + format.title + " file, though its name does not say so",
          "rename it to "
              + quote(stem + "." + format.name().toLowerCase(Locale.ROOT))
              + ", and write that here");
    }
    return switch (format) {
      case WAV -> WavDecoder.scan(file);
      case OGG -> VorbisDecoder.scan(file);
      case MP3 -> Mp3Decoder.scan(file);
    };
  }

  private static SoundFormat of(Path file) throws IOException {
    String start;
    boolean tagged;
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      tagged = Id3.skip(in) > 0;
      start = new String(in.readNBytes(TELLING_BYTES), ISO_8859_1);
    }
    if (start.matches("(?s)(RIFF|RF64|BW64)....WAVE.*")) {
      return WAV;
    } else if (start.startsWith("OggS") && start.contains("\1vorbis")) {
      return OGG;
    } else if ((tagged && !start.startsWith("fLaC")) || Mp3Frames.startsWithFrame(file)) {
      return MP3;
    } else if (start.isEmpty()) {
      throw new UnplayableSound("is empty");
    } else if (start.startsWith("version https://git-lfs")) {
      throw new UnplayableSound("only points to a file in Git LFS", "fetch it with: git lfs pull");
    }
    throw new UnplayableSound("is " + otherKind(start) + "not a WAV, Ogg Vorbis or MP3 file");
  }

  private static String otherKind(String start) {
    if (start.contains("OpusHead")) {
      return "Opus, ";
    } else if (start.contains("fLaC")) {
      return "FLAC, ";
    } else if (start.startsWith("MThd")) {
      return "MIDI, ";
    } else if (start.startsWith("AIF", 8)) {
      return "AIFF, ";
    }
    return start.startsWith("ftyp", 4) ? "MP4 or M4A, " : "";
  }
}
