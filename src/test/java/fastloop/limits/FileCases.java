package fastloop.limits;

import static fastloop.limits.Case.lines;
import static fastloop.limits.Case.refused;
import static fastloop.limits.Case.works;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/** Games at the limits of what can be loaded. */
final class FileCases {
  private static final int FILE_BYTES = 32 << 20;
  private static final String COUNTER = "globals: {N: 0}\n";

  private FileCases() {}

  static List<Case> quick() {
    return List.of(
        refused("a file of 32 MB and a byte", it -> padded(FILE_BYTES + 1), "main.yaml:1", "32 MB"),
        works("50 levels of YAML", it -> nestedEvents("[Add 1 to N]"), "N", "1"),
        refused(
            "51 levels of YAML", it -> nestedEvents("[[Add 1 to N]]"), "main.yaml:2", "50 levels"),
        works("aliases that multiply", it -> aliases(2), "N", "111"),
        refused("aliases that multiply past 32 MB", it -> aliases(30), "main.yaml:\\d+", "32 MB"),
        refused(
            "an alias in itself",
            it -> "events: &e [events: *e]",
            "main.yaml:1",
            "contains itself"),
        works("a chain of includes", it -> includes(it, 300, "[]"), "N", "300"),
        refused("a ring of includes", it -> includes(it, 300, "0.yaml"), "299.yaml:1", "cycle"),
        works("40 diamonds of includes", FileCases::diamonds, "N", "1"),
        works("200 levels in an expression", it -> brackets(200), "N", "1"),
        refused("201 levels in an expression", it -> brackets(201), "main.yaml:3", "200 levels"),
        refused("100,001 words and symbols", it -> sum("- - 1"), "main.yaml:3", "100,000 words"),
        works("8 players", it -> "players: {a, b, c, d, e, f, g, h}", "Tick", "1"),
        refused(
            "9 players", it -> "players: {a, b, c, d, e, f, g, h, i}", "main.yaml:1", "8 players"),
        works("a box of 64 million pixels", it -> box(8000, 0), touching(), "[1]"),
        refused("a larger box", it -> box(8001, 0), "main.yaml:1", "64 million pixels"),
        works("a box at a billion", it -> box(8, 1_000_000_000), touching(), "[1]"),
        refused("a box farther out", it -> box(8, 1_000_000_001), "main.yaml:1", "1 billion"),
        works("a window of 64 million pixels", it -> "window: [8000, 8000]", "Tick", "1"),
        refused(
            "a larger window", it -> "window: [8001, 8000]", "main.yaml:1", "64 million pixels"),
        refused(
            "an image of more than 64 million pixels",
            it -> image(it, 8001),
            "main.yaml:1",
            "64 million"),
        refused("map data that swells", it -> map(it, 100, 64), "map.tmx:2", "too many cells"),
        refused(
            "a map that claims room for it",
            it -> map(it, 16_384, 1),
            "map.tmx:2",
            "32 million cells"),
        refused("an error on each of 20,000 lines", it -> misspelt(20_000), "main.yaml:4", "Scor"));
  }

  static List<Case> slow() {
    return List.of(
        works("a file of 32 MB", it -> padded(FILE_BYTES), "N", "0"),
        works("100,000 words and symbols", it -> sum("- 1"), "N", "49997"),
        works("a chain of 10,000 includes", it -> includes(it, 10_000, "[]"), "N", "10000"),
        works("an image of 64 million pixels", it -> image(it, 8000), touching(), "[1]"),
        works("a map that swells to 16 million cells", it -> map(it, 4096, 64), "Tick", "1"),
        works("aliases for 11,111 events", it -> aliases(4), "N", "11111"),
        works("400,000 placed instances", it -> placed(400_000), "NObjects(A)", "400000"),
        refused("a million placed instances", it -> placed(1_000_000), "main.yaml:\\d+", "512 MB"),
        refused("30 MB of wrong sentences", it -> misspelt(1_200_000), "main.yaml:3", "512 MB"),
        refused("15 MB of wrong sentences", it -> misspelt(600_000), "main.yaml:4", "Scor"),
        refused(
            "aliases for a million events",
            it -> aliases(5) + "  - {events: [*e5, *e5, *e5, *e5, *e5, *e5, *e5]}",
            "main.yaml:\\d+",
            "512 MB"),
        refused(
            "30 MB of wrong keys",
            it -> lines(2_000_000, i -> "k" + i + ": 12345\n"),
            "main.yaml:1",
            "unknown key"));
  }

  private static String padded(int bytes) {
    return (COUNTER + "# a comment\n".repeat(bytes / 10)).substring(0, bytes);
  }

  /** The file and its list are two levels, each event with its list two more, and the last one. */
  private static String nestedEvents(String actions) {
    return COUNTER
        + "events: ["
        + "{events: [".repeat(23)
        + "{then: "
        + actions
        + "}"
        + "]}".repeat(23)
        + "]";
  }

  private static String aliases(int levels) {
    return COUNTER
        + "events:\n  - &e0 {then: Add 1 to N}\n"
        + lines(
            levels,
            i -> "  - &e%d {events: [%s]}\n".formatted(i + 1, ("*e" + i + " , ").repeat(10)));
  }

  private static String includes(Path folder, int count, String last) throws IOException {
    for (int i = 0; i < count; i++) {
      String next = i + 1 < count ? (i + 1) + ".yaml" : last;
      Files.writeString(
          folder.resolve(i + ".yaml"), "include: " + next + "\nevents: [then: Add 1 to N]");
    }
    return COUNTER + "include: 0.yaml";
  }

  /** There are a million million paths to the last sheet. */
  private static String diamonds(Path folder) throws IOException {
    for (int i = 0; i < 40; i++) {
      String both =
          i < 39 ? "include: [a%1$d.yaml, b%1$d.yaml]".formatted(i + 1) : "include: last.yaml";
      Files.writeString(folder.resolve("a" + i + ".yaml"), both);
      Files.writeString(folder.resolve("b" + i + ".yaml"), both);
    }
    Files.writeString(folder.resolve("last.yaml"), "events: [then: Add 1 to N]");
    return COUNTER + "include: [a0.yaml, b0.yaml]";
  }

  private static String setting(String expression) {
    return COUNTER + "events:\n  - then: Set N to " + expression;
  }

  private static String brackets(int levels) {
    return setting("(".repeat(levels) + "1" + ")".repeat(levels));
  }

  /** 99,998 words and symbols, and then the end. */
  private static String sum(String end) {
    return setting("1" + " + 1".repeat(49_997) + " " + end);
  }

  private static String touching() {
    return "If(A is overlapping a backdrop, 1, 0)";
  }

  private static String box(int width, int at) {
    return """
        backdrops: [{at: [%2$d, -%2$d], size: [%1$d, 8000]}]
        objects: {A: {size: [8, 8]}}
        instances: [{object: A, at: [%2$d, -%2$d]}]
        """
        .formatted(width, at);
  }

  private static String image(Path folder, int width) throws IOException {
    ImageIO.write(
        new BufferedImage(width, 8000, BufferedImage.TYPE_BYTE_BINARY),
        "png",
        folder.resolve("a.png").toFile());
    return box(8, 0).replace("size: [8, 8000]", "image: a.png");
  }

  private static String map(Path folder, int side, int megabytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream cells = new DeflaterOutputStream(packed)) {
      byte[] empty = new byte[1 << 20];
      for (int i = 0; i < megabytes; i++) {
        cells.write(empty);
      }
    }
    Files.writeString(
        folder.resolve("map.tmx"),
        """
        <map orientation='orthogonal' width='10' height='10' tilewidth='4' tileheight='4'>
        <layer width='%1$d' height='%1$d'><data encoding='base64' compression='zlib'>%2$s</data></layer>
        </map>
        """
            .formatted(side, Base64.getEncoder().encodeToString(packed.toByteArray())));
    return "map: map.tmx";
  }

  private static String placed(int count) {
    return "objects: {A: {size: [8, 8]}}\ninstances:\n"
        + lines(count, i -> "- {object: A, at: [" + i % 1000 + ", " + i / 1000 + "]}\n");
  }

  private static String misspelt(int count) {
    return "globals: {Score: 0}\nevents:\n  - then: |\n"
        + lines(count, i -> "      Add " + i + " to Scor\n");
  }
}
