package fastloop.runtime.image;

import static fastloop.ExportedRuns.open;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fastloop.GameFolder;
import fastloop.lang.game.BuiltGame;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.Diagnostics;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.geometry.Picture;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.save.SavedGameStorage;
import fastloop.tools.playtest.Outcome;
import fastloop.tools.playtest.PlayTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameImageTest {
  private static final Path SOUND = Path.of("sounds/leap/dash.wav");
  private static final Path IMAGE = Path.of("sprites/flappy/water.png");
  private static final Path FONT = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("fastloop.ShippedGames#recordings")
  void aRecordingPlaysTheSameWithOnlyTheRuntime(Path file) throws Exception {
    PlayTest recording = PlayTest.load(file, new Diagnostics()).orElseThrow();
    Outcome outcome = recording.run();
    assertThat(outcome.failures()).as("the recorded hashes").isEmpty();
    List<long[]> inputs =
        LongStream.rangeClosed(1, outcome.ticks())
            .mapToObj(tick -> ImagePlayer.pack(outcome.tape().input(tick)))
            .toList();
    RunningGame original = recording.start(recording.frame());
    List<String> expected = ImagePlayer.play(original, inputs);

    assertThat(playAlone(recording.frame().build(), recording.seed(), inputs))
        .hasSize(inputs.size() + 1)
        .isEqualTo(expected);
  }

  @Test
  void whatTheShippedGamesLackPlaysTheSameToo() throws Exception {
    CompiledFrame game = write(folder).compile();
    List<String> expected = ImagePlayer.play(game.start(0), idle(4));

    assertThat(playAlone(game.build(), 0, idle(4))).isEqualTo(expected);
    assertThat(expected.get(4)).startsWith("4 far ");
  }

  /** The faulty event is among so many of one shape that they share their code. */
  @Test
  void aRunErrorKeepsItsFileLineAndSentence() throws Exception {
    assertThat(playAlone(write(folder).compile().build(), 0, idle(20)))
        .last()
        .isEqualTo(
            "levels/far.yaml:22:27: on tick 5, there is no place 17 in a list of 2 in: Set Score to Item(Bag, 17)");
  }

  @Test
  void theBytesAreTheSameWhereverTheGameIs() throws IOException {
    BuiltGame here = write(folder.resolve("here")).compile().build();
    BuiltGame there = write(folder.resolve("some/where else")).compile().build();

    assertThat(there.image()).isEqualTo(here.image());
    assertThat(there.classes().keySet()).isEqualTo(here.classes().keySet());
    here.classes().forEach((name, bytes) -> assertThat(there.classes().get(name)).isEqualTo(bytes));
  }

  @Test
  void anAssetIsStoredOnceForAllFrames() throws IOException {
    BuiltGame built = write(folder).compile().build();
    GameImage image = open(built);
    String all = new String(built.image(), ISO_8859_1);
    String font = Files.readString(FONT, ISO_8859_1);

    assertThat(all.indexOf(font)).isPositive().isEqualTo(all.lastIndexOf(font));
    assertThat(built.sounds())
        .map(it -> built.folder().nameOf(it.id()))
        .containsExactly("art/a.wav");
    assertThat(image.file("art/a.ttf")).isEqualTo(Files.readAllBytes(FONT));
    assertThat(firstPicture(image, "levels/far.yaml")).isSameAs(firstPicture(image, "main.yaml"));
  }

  @Test
  void aGameGoesOnInTheImageOfItsEditedFiles() throws IOException {
    String sheet =
        """
        globals: {Score: 0}
        events:%s
          - if: Only one action when event loops
            then: [Add 1 to Score, Wait 3 ticks, Add 10 to Score]
        """;
    GameFolder files = new GameFolder(folder);
    GameImage before = open(files.write("main.yaml", sheet.formatted("")).compile().build());
    String added = "\n  - {if: Every 100 ticks, then: [Wait 1 tick, Set Score to 0]}";
    CompiledFrame edited = files.write("main.yaml", sheet.formatted(added)).compile();
    GameImage after = open(edited.build());
    RunningGame game =
        new RunningGame(
            before.game(), before, 0, Map.of(), SavedGameStorage.empty(), changes -> {});
    game.tick(TickInput.NONE);

    game = new RunningGame(after.game(), after, game.snapshot(), changes -> {});
    for (int tick = 0; tick < 9; tick++) {
      game.tick(TickInput.NONE);
    }

    assertThat(game.losses()).isEmpty();
    assertThat(game.world().globals()).containsEntry("Score", 11.0);
  }

  @Test
  void onlyAWholeImageOfThisVersionIsRead() throws IOException {
    byte[] whole =
        new GameFolder(folder).write("main.yaml", "events: []").compile().build().image();
    byte[] newer = whole.clone();
    newer[7] = 99;

    assertRefused(newer, "this game image has version 99, but version " + whole[7] + " is needed");
    assertRefused("<html>Not found".getBytes(ISO_8859_1), "this is not a game image");
    for (int length = 4; length < whole.length; length++) {
      assertRefused(Arrays.copyOf(whole, length), "this game image is cut short");
    }
  }

  private static void assertRefused(byte[] bytes, String problem) {
    assertThatThrownBy(() -> new GameImage(bytes, (name, constants) -> null))
        .hasMessage(problem + "; export the game again");
  }

  private static Picture firstPicture(GameImage image, String frame) {
    return image
        .frame(frame)
        .data()
        .blueprint()
        .objects()
        .get(0)
        .graphics()
        .still()
        .look()
        .picture();
  }

  private static List<long[]> idle(int ticks) {
    return Collections.nCopies(ticks, ImagePlayer.pack(TickInput.NONE));
  }

  private static List<?> playAlone(BuiltGame built, long seed, List<long[]> inputs)
      throws Exception {
    ClassLoader loader = new RuntimeOnlyLoader(built.classes());
    Object player =
        loader
            .loadClass(ImagePlayer.class.getName())
            .getConstructor(byte[].class, long.class, List.class)
            .newInstance(built.image(), seed, inputs);
    return (List<?>) ((Callable<?>) player).call();
  }

  private static GameFolder write(Path folder) throws IOException {
    Path art = Files.createDirectories(folder.resolve("art"));
    Files.copy(SOUND, art.resolve("a.wav"));
    Files.copy(IMAGE, art.resolve("a.png"));
    Files.copy(FONT, art.resolve("a.ttf"));
    String alike =
        IntStream.range(0, 20)
            .mapToObj(
                n ->
                    "  - {if: Tick = %d, then: 'Set Score to Item(Bag, %d)'}\n"
                        .formatted(n == 17 ? 3 : 50 + n, n))
            .collect(Collectors.joining());
    return new GameFolder(folder)
        .write(
            "m.tmx",
            """
            <map orientation='orthogonal' renderorder='left-up' tilewidth='8' tileheight='8' width='2' height='1'>
            <tileset firstgid='1' name='t' tilewidth='8' tileheight='8'><image source='art/a.png'/>
            <tile id='0'><animation><frame tileid='9' duration='10'/><frame tileid='17' duration='0'/></animation></tile>
            </tileset>
            <layer width='2' height='1' tintcolor='#ff8080'><data encoding='csv'>1,2684354578</data></layer>
            <objectgroup><object gid='18' x='20' y='40' width='24' height='12' rotation='30'/></objectgroup>
            </map>
            """)
        .write(
            "main.yaml",
            """
            size: [200, 100]
            map: m.tmx
            globals: {Score: 0, Name: "é😀", Bag: [-0.1, "b"]}
            saved: [Score, Name]
            objects:
              Sea: {image: art/a.png}
              Label: {text: Hi, font: art/a.ttf}
            instances:
              - {object: Sea, at: [90, 20], tint: "#80ff80", opacity: 0.5}
              - {object: Label, at: [0, 60]}
            events:
              - if: Start of frame
                then: [Play sample "art/a.wav", 'Set Name to Name + "%s"']
              - if: Tick = 2
                then: Jump to frame "levels/far.yaml"
            """
                .formatted("語".repeat(22_000)))
        .write(
            "levels/far.yaml",
            """
            globals: {Score: 0, Bag: [-0.1, "b"]}
            objects: {Sea: {image: ../art/a.png}}
            events:
              - {if: Start of frame, then: Play sample "../art/a.wav"}
            """
                + alike);
  }
}
