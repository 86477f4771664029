package fastloop.sound;

import java.io.IOException;

/** Why a file that can be read cannot be played. The message follows the file's name. */
final class Unplayable extends IOException {
  static final String EXPORT_AGAIN =
      "export it from a sound editor, such as Audacity, as Ogg Vorbis or 16-bit WAV";

  private static final long serialVersionUID = 1;

  private final String cure;

  Unplayable(String problem, String cure) {
    super(problem);
    this.cure = cure;
  }

  Unplayable(String problem) {
    this(problem, EXPORT_AGAIN);
  }

  static Unplayable damaged() {
    return new Unplayable("is damaged or cut short", "copy it here again, or " + EXPORT_AGAIN);
  }

  String cure() {
    return cure;
  }
}
