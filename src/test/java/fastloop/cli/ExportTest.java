package fastloop.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fastloop.GameFolder;
import fastloop.lang.assets.OwnPictures;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.PackedGame;
import fastloop.lang.game.Save;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.text.Fonts;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import fastloop.tools.export.Export;
import fastloop.tools.export.ExportFailure;
import fastloop.tools.export.ExportFolders;
import fastloop.tools.export.GameJar;
import fastloop.tools.pictures.Screenshots;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Packs games with an empty runtime, and plays them with this one. */
class ExportTest {
  private static final String MAIN = "game/frames/main.yaml";
  private static final String SAVING = "title: ../../x\nglobals: {Best: 0}\nsaved: [Best]\n";

  @TempDir Path home;
  private GameFolder files;
  private Path runtime;
  private Path jar;
  private final Diagnostics refusals = new Diagnostics();
  private final List<String> notices = new ArrayList<>();

  @BeforeEach
  void makeRuntime() throws IOException {
    home = home.toRealPath();
    files = new GameFolder(home);
    jar = home.resolve("out/game.jar");
    runtime = home.resolve("runtime.jar");
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    new JarOutputStream(Files.newOutputStream(runtime), manifest).close();
  }

  private static CompiledFrame load(Path frame) {
    Diagnostics errors = new Diagnostics();
    return CompiledFrame.load(frame, List.of(), Map.of(), errors)
        .orElseThrow(() -> new AssertionError(errors.render()));
  }

  private Optional<Export> check(Path frame, Path... allowed) {
    return Export.of(
        frame, load(frame), ExportFolders.around(frame, List.of(allowed), home), refusals);
  }

  private void export(String frame, Path... allowed) {
    check(home.resolve(frame), allowed)
        .orElseThrow(() -> new AssertionError(refusals.render()))
        .write(runtime, Optional.of(jar), Optional.empty(), note -> {});
  }

  private String play(String... words) {
    StringWriter out = new StringWriter();
    assertThat(ExportedGameMain.run(jar, words, out, out, notices::add))
        .as(out.toString())
        .isZero();
    return out.toString();
  }

  private Map<String, String> entries() throws IOException {
    Map<String, String> entries = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        entries.put(
            entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1));
      }
    }
    return entries;
  }

  private Stream<String> packed() throws IOException {
    return entries().keySet().stream().filter(name -> name.startsWith("game/"));
  }

  private void image(String name, int width) throws IOException {
    files.write(name, "");
    ImageIO.write(
        new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB),
        "png",
        home.resolve(name).toFile());
  }

  private void showing(String path) throws IOException {
    files.write(
        MAIN, "objects: {A: {image: '" + path + "'}}\ninstances: [{object: A, at: [0, 0]}]");
  }

  private UUID id() throws IOException {
    try (GameJar game = GameJar.open(jar)) {
      return game.id().orElseThrow();
    }
  }

  @Test
  void packsAWorldsMapsAndTheClassesOfTheirProject() throws IOException {
    String project =
        """
        {"commands": [{"command": "/home/ana/run"}], "propertyTypes": [{"type": "class",
          "name": "Bat", "useAs": ["object"], "members": [{"name": "Health", "value": 5}]}]}\
        """;
    String map =
        "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'>"
            + "<objectgroup><object type='Bat'/></objectgroup></map>";
    files
        .write(MAIN, "map: ../maps/w.world\nobjects: {Bat: {values: {Health: 0}}}")
        .write("game/maps/w.world", "{\"patterns\": [{\"regexp\": \"([0-9])_([0-9])\"}]}")
        .write("game/maps/0_0.tmx", map)
        .write("game/maps/1_0.tmx", map)
        .write("game/maps/draft.tmx", map)
        .write("outside.tiled-project", project);
    assertThat(check(home.resolve(MAIN))).isEmpty();
    assertThat(refusals.render()).contains("outside.tiled-project, which is outside the game's");

    Files.move(home.resolve("outside.tiled-project"), home.resolve("game/g.tiled-project"));
    Path frame = home.resolve(MAIN);
    Export.of(frame, load(frame), ExportFolders.around(frame, List.of(), home), new Diagnostics())
        .orElseThrow()
        .write(runtime, Optional.of(jar), Optional.empty(), note -> {});
    assertThat(play("trace", "--ticks", "0", "--watch", "Health")).contains("[5, 5]");
    assertThat(packed()).noneMatch(name -> name.contains("draft"));
    assertThat(entries().get("game/g.tiled-project")).contains("Bat").doesNotContain("ana");
  }

  @ParameterizedTest
  @ValueSource(strings = {"frames/adventure.yaml", "frames/adventure/mine.yaml"})
  void aShippedGameLooksTheSameFromItsJar(String name, @TempDir Path copy) throws IOException {
    // The export writes the game's number beside its frame, which must not be in the checkout.
    for (Path file : load(Path.of(name)).files().found()) {
      Path place = copy.resolve(Path.of("").toAbsolutePath().relativize(file));
      Files.createDirectories(place.getParent());
      Files.copy(file, place);
    }
    Path frame = copy.resolve(name);
    export(frame.toString());
    Path loose = home.resolve("loose.png");
    Path packed = home.resolve("packed.png");
    String[] shot = {"shot", frame.toString(), "--ticks=150", "--key=Space=10", "--out=" + loose};

    assertThat(Main.run(shot, new StringWriter(), new StringWriter())).isZero();
    play("shot", "--ticks=150", "--key=Space=10", "--out=" + packed);
    assertThat(packed).hasSameBinaryContentAs(loose);
    try (GameJar game = GameJar.open(jar)) {
      RunningGame fromImage = game.game().start(1, new Save(), changes -> {});
      RunningGame fromSheets = load(frame).start(1);
      for (int tick = 0; tick < 150; tick++) {
        fromImage.tick(TickInput.NONE);
        fromSheets.tick(TickInput.NONE);
        assertThat(fromImage.hash()).isEqualTo(fromSheets.hash());
      }
      assertThat(OwnPictures.png(new Screenshots().take(fromImage)))
          .isEqualTo(OwnPictures.png(new Screenshots().take(fromSheets)));
    }
  }

  @Test
  void theImageRecallsSavedGlobalsAndPlacesARunError() throws IOException {
    files.write(
        MAIN,
        """
        globals: {Best Time: 0}
        saved: [Best Time]
        events:
          - {if: Tick = 1, then: Start loop "n" Best Time}
          - {if: On loop "n", then: Add 1 to Best Time}
        """);
    export(MAIN);
    Save found = new Save();
    found.put("BEST TIME", -2.0);

    try (GameJar game = GameJar.open(jar)) {
      RunningGame running = game.game().start(0, found, changes -> {});
      assertThatExceptionOfType(RunError.class)
          .isThrownBy(() -> running.tick(TickInput.NONE))
          .extracting(error -> error.problem().site().toString())
          .isEqualTo("/game/main.yaml:4:26");
    }
  }

  @Test
  void aGamesOwnFontIsReadFromItsJar() throws IOException {
    files.write(
        MAIN,
        """
        objects: {A: {text: Hello, font: own.ttf, size: [90, 30]}}
        instances: [{object: A, at: [50, 50]}]
        """);
    Files.write(home.resolve("game/frames/own.ttf"), Fonts.standardFile());
    export(MAIN);

    byte[] loose = OwnPictures.png(new Screenshots().take(load(home.resolve(MAIN)).start(0)));
    try (GameJar game = GameJar.open(jar)) {
      RunningGame fromImage = game.game().start(0, new Save(), changes -> {});
      assertThat(OwnPictures.png(new Screenshots().take(fromImage))).isEqualTo(loose);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "an open file cannot be moved there")
  void aJarMayBeMovedDuringPlay() throws IOException {
    files.write(
        MAIN,
        """
        objects: {A: {text: Hello, font: late.ttf, size: [90, 30]}}
        instances: [{object: A, at: [50, 50]}]
        """);
    Files.write(home.resolve("game/frames/late.ttf"), Fonts.standardFile());
    export(MAIN);

    byte[] loose = OwnPictures.png(new Screenshots().take(load(home.resolve(MAIN)).start(0)));
    try (GameJar game = GameJar.open(jar)) {
      PackedGame packed = game.game();
      packed.prepareAll();
      Path moved = Files.move(jar, home.resolve("moved.jar"));
      RunningGame fromImage = packed.start(0, new Save(), changes -> {});
      assertThat(OwnPictures.png(new Screenshots().take(fromImage))).isEqualTo(loose);
      // Java closes a zip's file system by its path. A game that is played never closes its jar.
      Files.move(moved, jar);
    }
  }

  @Test
  void aSoundWithARareEndingCanBeListedAndPacked() throws IOException {
    files.write(MAIN, "files: [beep.wave]");
    Files.copy(
        Path.of("src/main/resources/fastloop/starter/hit.wav"),
        home.resolve("game/frames/beep.wave"));
    export(MAIN);
    assertThat(packed()).anyMatch(name -> name.endsWith("beep.wave"));
  }

  @Test
  void theSameGameGivesTheSameJar() throws IOException {
    files.write(
        MAIN, "globals: {A: 0}\nevents:\n" + "  - {if: A < 9, then: Add 1 to A}\n".repeat(400));
    export(MAIN);
    byte[] first = Files.readAllBytes(jar);
    export(MAIN);

    assertThat(jar).hasBinaryContent(first);
  }

  @Test
  void itPacksWhatCanBeReachedAndNoPathOfThisMachine() throws IOException {
    files
        .write(
            MAIN,
            "include: ..\\rules.yaml\nevents: [{if: Tick = 1, then: Jump to frame \"b/two.yaml\"}]")
        .write("game/rules.yaml", "globals: {Level: 1}")
        .write("game/frames/rules.yaml", "globals: {Bonus: 7}")
        .write("game/frames/b/two.yaml", "include: ../rules.yaml")
        .write("game/frames/unused.yaml", "title: Unused");
    export(MAIN);

    assertThat(packed())
        .containsExactlyInAnyOrder(
            "game/main.yaml", "game/rules.yaml", "game/2/rules.yaml", "game/b/two.yaml");
    assertThat(entries().toString()).doesNotContain(home.getFileName().toString());
    assertThat(play("trace", "--ticks=1", "--json", "--watch=FrameName$", "--watch=Bonus"))
        .contains("[\"main\", null]", "[\"two\", 7]");
  }

  @Test
  void accentsMayBeComposedOnOneSideOnly() throws IOException {
    assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")));
    image("game/he\u0301ros.png", 7);
    showing("../héros.png");
    export(MAIN);

    assertThat(packed()).contains("game/héros.png");
    assertThat(play("trace", "--ticks=0", "--watch=Width(\"A\")")).contains("[7]");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSheetBehindALinkIsStillOneSheetWithItsOwnParentFolder() throws IOException {
    files
        .write(MAIN, "include: [link/a.yaml, ../deep/sheets/a.yaml]")
        .write(
            "game/deep/sheets/a.yaml", "globals: {N: 5}\nevents: [then: Play sample \"../a.wav\"]");
    Files.copy(Path.of("sounds/flappy/flap.wav"), home.resolve("game/deep/a.wav"));
    Files.createSymbolicLink(home.resolve("game/frames/link"), Path.of("../deep/sheets"));
    export(MAIN);

    assertThat(packed()).hasSize(3);
    assertThat(play("trace", "--ticks=1", "--sounds", "--watch=N")).contains("a.wav");
  }

  @ParameterizedTest
  @CsvSource({
    "Pictures/me.png, ../../Pictures/me.png, outside the game's folder",
    "game/.private/me.png, ../.private/me.png, which is hidden",
    "game/me.bak, ../me.bak, 'not that of a sheet, map, image'",
    "game/me.png, HOME/game/me.png, 'folder: \"../me.png\"'"
  })
  void itRefusesWhatIsNoAsset(String file, String written, String reason) throws IOException {
    image(file, 1);
    showing(written.replace("HOME", home.toString()));

    assertThat(check(home.resolve(MAIN))).isEmpty();
    assertThat(refusals.render()).contains("main.yaml:1:", reason);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkOutOfTheGameIsFollowedOnlyIfAllowed() throws IOException {
    image("Pictures/me.png", 3);
    showing("hero.png");
    Files.createSymbolicLink(home.resolve("game/frames/hero.png"), home.resolve("Pictures/me.png"));
    export(MAIN, home.resolve("Pictures"));

    assertThat(entries().toString()).contains("game/hero.png").doesNotContain("Pictures", "me.png");
    assertThat(check(home.resolve(MAIN))).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theFirstFrameCannotBeALinkToAPrivateFile() throws IOException {
    files.write("diary.txt", "# loads as an empty frame").write("game/other.yaml", "");
    Path link = Files.createSymbolicLink(home.resolve("game/a.yaml"), home.resolve("diary.txt"));

    assertThat(check(link)).isEmpty();
    assertThat(refusals.render()).contains("export does not pack", "diary.txt");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFramesNameCannotAddALineToTheManifest() throws IOException {
    String frame = "game/a\nClass-Path: b\033.yaml";
    files.write(frame, "title: A");
    export(frame);

    assertThat(entries().get("META-INF/MANIFEST.MF")).doesNotContain("\nClass-Path", "\033");
    assertThat(play("trace", "--ticks=0", "--watch=1 + 1")).contains("2");
  }

  @Test
  void theHomeFolderIsNeverAGamesFolder() throws IOException {
    image("me.png", 1);
    files.write("frames/main.yaml", "objects: {A: {image: ../me.png}}");

    assertThat(check(home.resolve("frames/main.yaml"))).isEmpty();
  }

  @Test
  void notesThatLoadAsAnEmptySheetStayAtHome() throws IOException {
    files.write(MAIN, "include: ../notes.yaml").write("game/notes.yaml", "# my diary");
    export(MAIN);

    assertThat(entries()).containsEntry("game/notes.yaml", "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"C:\\\\Users\\\\artist\\\\sheet.png", "\\/home\\/artist\\/sheet.png"})
  void asepritesRecordOfTheArtistsFolderIsLeftOut(String recorded) throws IOException {
    image("game/art/sheet.png", 5);
    files
        .write(
            MAIN, "objects: {A: {aseprite: ../art/a.json}}\ninstances: [{object: A, at: [0, 0]}]")
        .write(
            "game/art/a.json",
            """
            {"frames": [{"frame": {"x": 0, "y": 0, "w": 5, "h": 1}, "duration": 100}],
             "meta": {"image": "%s"}}
            """
                .formatted(recorded));
    export(MAIN);

    assertThat(entries().toString()).doesNotContain("artist");
    assertThat(play("trace", "--ticks=0", "--watch=Width(\"A\")")).contains("[5]");
  }

  @Test
  void onlyAnEarlierExportIsReplaced() throws IOException {
    files.write(MAIN, "title: One");
    export(MAIN);
    files.write(MAIN, "title: Two");
    export(MAIN);
    assertThat(entries()).containsEntry("game/main.yaml", "title: Two");
    try (Stream<Path> written = Files.list(jar.getParent())) {
      assertThat(written).containsExactly(jar);
    }

    Files.delete(jar);
    Files.copy(runtime, jar);
    assertThatThrownBy(() -> export(MAIN))
        .isInstanceOf(ExportFailure.class)
        .hasMessageContaining("not an earlier export");
    assertThat(jar).hasSameBinaryContentAs(runtime);
  }

  @Test
  void aFailedExportLeavesTheEarlierOne() throws IOException {
    files.write(MAIN, "title: One");
    export(MAIN);
    Export checked = check(home.resolve(MAIN)).orElseThrow();
    files.write(MAIN, "titel: Two");

    assertThatThrownBy(() -> checked.write(runtime, Optional.of(jar), Optional.empty(), note -> {}))
        .hasMessageContaining("does not load");
    assertThat(entries()).containsEntry("game/main.yaml", "title: One");
  }

  @Test
  void savesFollowTheGameAndNotItsTextOrPlace() throws IOException {
    files.write(MAIN, SAVING);
    export(MAIN);
    UUID first = id();

    Files.move(home.resolve("game"), home.resolve("moved"));
    files.write("moved/frames/main.yaml", SAVING.replace("../../x", "Version 2"));
    export("moved/frames/main.yaml");
    assertThat(id()).isEqualTo(first);
    assertThat(home.resolve("moved/frames/main.yaml.id"))
        .content()
        .doesNotContain(first.toString());

    files.write(MAIN, SAVING);
    export(MAIN);
    assertThat(id()).isNotEqualTo(first);
  }

  @Test
  void aDamagedNumberIsNotReplaced() throws IOException {
    files.write(MAIN, SAVING).write(MAIN + ".id", "../../elsewhere");

    assertThatThrownBy(() -> export(MAIN)).hasMessageContaining("has lost the game's number");
    assertThat(jar).doesNotExist();
  }

  @Test
  void aGameWithErrorsIsRefused() throws IOException {
    files.write(MAIN, "titel: Two");
    StringWriter err = new StringWriter();
    String[] words = {"export", home.resolve(MAIN).toString(), "--out", jar.toString()};

    assertThat(Main.run(words, new StringWriter(), err)).isEqualTo(1);
    assertThat(err.toString()).contains("unknown key");
    assertThat(jar).doesNotExist();
  }

  @Test
  void aPlayerIsShownWhyTheGameDoesNotStart() {
    StringWriter err = new StringWriter();

    assertThat(ExportedGameMain.run(runtime, new String[0], new StringWriter(), err, notices::add))
        .isEqualTo(1);
    assertThat(notices)
        .singleElement()
        .asString()
        .contains("get a new copy")
        .isEqualTo(err.toString());
  }
}
