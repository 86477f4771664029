package fastloop.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The input is a map, a tileset and a template, in XML or JSON, with a line "=" between them. */
final class MapTarget implements Target {
  private static final String SEEDS = "src/test/resources/fastloop/fuzz/maps";
  private static final List<String> FILES = List.of("level", "set", "template");
  private static final Pattern PIECE =
      Pattern.compile(" \\w+=\"[^\"]{0,30}\"|<[^<>]{1,60}/>|\"\\w+\": ?[^,{}\\[]{1,30},|\\w{3,20}");
  private static final String FRAME =
      """
      window: [64, 64]
      include: std:path
      objects:
        Hero: {size: [4, 6], values: {HP: 1, Name: "", Friend: 0, Bag: []}}
        Lift: {size: [8, 2], is: [Follower]}
        Sign: {text: ""}
      events:
        - if: ("Hero") is overlapping a backdrop
          then: (Hero) Add 1 to HP
      """;

  @Override
  public void furnish(Path folder) throws IOException {
    Target.copy("maps", folder.resolve("maps"));
    Target.copy("sprites", folder.resolve("sprites"));
    Files.copy(Path.of("sprites/adventure/coin.png"), folder.resolve("maps/adventure/t.png"));
  }

  @Override
  public Path write(byte[] input, Path folder) throws IOException {
    Path maps = folder.resolve("maps/adventure");
    String[] parts = new String(input, ISO_8859_1).split("\n=\n", FILES.size());
    for (int i = 0; i < FILES.size(); i++) {
      String text = i < parts.length ? parts[i] : "";
      Files.writeString(maps.resolve(FILES.get(i) + ending(text)), text, ISO_8859_1);
      Files.deleteIfExists(maps.resolve(FILES.get(i) + (text.startsWith("{") ? ".xml" : ".json")));
    }
    return Files.writeString(maps.resolve("main.yaml"), FRAME + "map: level" + ending(parts[0]));
  }

  private static String ending(String text) {
    return text.startsWith("{") ? ".json" : ".xml";
  }

  @Override
  public List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>();
    for (Path file : Target.files(SEEDS)) {
      seeds.add(Files.readString(file));
    }
    List.copyOf(seeds).forEach(seed -> seeds.addAll(Extremes.of(seed)));
    seeds.add(Files.readString(Path.of("maps/adventure/mine.tmx")));
    return seeds;
  }

  @Override
  public List<String> words() throws IOException {
    List<String> words = new ArrayList<>(Extremes.NUMBERS);
    for (Path file : Target.files(SEEDS)) {
      PIECE.matcher(Files.readString(file)).results().map(MatchResult::group).forEach(words::add);
    }
    return words;
  }
}
