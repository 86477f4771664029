package fastloop.ship;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import fastloop.source.RealPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an exported game's saves are known by. It comes from a random number that is kept beside the
 * first frame, so that it goes with the game's files and owes nothing to their text.
 */
final class GameId {
  private static final Pattern NUMBER =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private static final String EXPLANATION =
      """
      # Players' saves of the exported game are known by this number. Keep this file with the game.
      # If you copy the folder to begin another game, delete the copy of this file.
      """;

  private GameId() {}

  static UUID of(Path frame, Consumer<String> notes) {
    Path file = frame.resolveSibling(frame.getFileName() + ".id");
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return digest(read(file));
    }
    String number = UUID.randomUUID().toString();
    try {
      Files.writeString(file, EXPLANATION + number + "\n", StandardOpenOption.CREATE_NEW);
      notes.accept(
          "note: wrote "
              + file
              + "; keep it with the game, so that later exports find players' saves");
      return digest(number);
    } catch (IOException readOnly) {
      notes.accept(
          "warning: cannot write "
              + file
              + ", so later exports find players' saves only if the game stays in this folder");
      return digest(RealPath.of(frame).toString());
    }
  }

  private static String read(Path file) {
    try {
      Matcher number =
          NUMBER.matcher(Files.isRegularFile(file) ? Files.readString(file, ISO_8859_1) : "");
      if (number.find()) {
        return UUID.fromString(number.group()).toString();
      }
    } catch (IOException e) {
      throw new Refused("cannot read " + file + "; check that you can open it yourself");
    }
    throw new Refused(
        file
            + " has lost the game's number; restore it from a backup, or delete it, and players"
            + " will start with no save");
  }

  /** The jar has only this, so nobody can make another game's export share its saves. */
  private static UUID digest(String secret) {
    return UUID.nameUUIDFromBytes(secret.getBytes(UTF_8));
  }
}
