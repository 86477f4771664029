package fastloop.lang.tiled;

import static fastloop.lang.tiled.MapFolder.layer;
import static fastloop.lang.tiled.MapFolder.objects;
import static fastloop.lang.tiled.MapFolder.properties;
import static fastloop.lang.tiled.MapFolder.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Pages;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapInstancesTest extends MapCase {
  private static final String HERO =
      """
      qualifiers: {Alive: {values: {Health: 3}}}
      objects:
        Hero:
          size: [4, 8]
          hotspot: bottom-center
          is: [Alive]
          values: {Name: "", Awake: false, Bag: [], Friend: 0}
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "type='Hero' | [20], [30], [1]",
        "class='hero' width='4' height='8' | [22], [37], [1]",
        "type='Hero' width='10' height='20' | [25], [49], [1]",
        "type='Hero' gid='1' | [22], [29], [1]",
        "type='Hero' gid='2147483649' width='8' height='4' | [24], [29], [-2]"
      })
  void standsWhereTiledShowsIt(String attributes, String expected) throws IOException {
    folder.frame(HERO).map(objects("<object x='20' y='30' " + attributes + "/>"));
    assertThat(folder.watch("X", "Y", "X scale")).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void looksAsItsTileWould(long flips) throws IOException {
    String object =
        "<object gid='" + (flips << 29 | 3) + "' x='5' y='4' width='8' height='8' rotation='90'/>";
    folder.map("width='5' height='5'", tiles("", "<tile id='2' type='Flag'/>") + objects(object));
    String scenery = folder.picture();
    folder.frame(
        "objects: {Flag: {pixels: [xx.., ...., ...., ....], color: \"#00f\", hotspot: [1, 3]}}");
    assertThat(folder.watch("NObjects(\"Flag\")")).isEqualTo("1");
    assertThat(folder.picture()).contains("bb").isEqualTo(scenery);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void aPaintedTileBecomesAnInstanceThatLooksTheSame(long flips) throws IOException {
    folder.map(
        "width='2' height='1'",
        tiles("", "<tile id='2' type='Flag'>" + properties("Worth", "5") + "</tile>")
            + layer("offsetx='-1' class='obstacle'", "", "1," + (flips << 29 | 3)));
    String scenery = folder.picture();
    folder.frame(
        "objects: {Flag: {pixels: [xx.., ...., ...., ....], color: \"#00f\", values: {Worth: 0}}}");
    assertThat(folder.watch("NObjects(\"Flag\")", "Worth")).isEqualTo("1, [5]");
    assertThat(folder.picture()).contains("b").isEqualTo(scenery);
    assertThat(folder.masks()).isEqualTo("OOO..... OOO..... OOO..... OOO.....");
  }

  @Test
  void paintedInstancesAreMadeRowByRowAndCountForAnInfiniteMapsSize() throws IOException {
    folder.frame("objects: {Coin: {size: [4, 4]}, Platform: {}}");
    String chunk = "<chunk x='%d' y='%d' width='1' height='1'>%d</chunk>";
    folder.map(
        "width='1' height='1' infinite='1'",
        tiles("", "<tile id='0' type='Coin'/><tile id='1' type='platform'/>")
            + "<layer><data encoding='csv'>"
            + (chunk.formatted(-1, 1, 1) + chunk.formatted(2, 0, 1) + chunk.formatted(0, 0, 2))
            + "</data></layer>");
    assertThat(folder.watch("Frame Width", "X(\"Coin\")", "NObjects(\"Platform\")"))
        .isEqualTo("128, [72, 60], 0");
  }

  @Test
  void stretchesOverARectangleOnlyIfAsked() throws IOException {
    folder.frame("objects: {Zone: {size: [1, 1], color: \"#f00\"}}");
    folder.map(
        objects(
            "<object type='Zone' width='3' height='2'/><object type='Zone' x='4' width='3'"
                + " height='2'>"
                + properties("stretch", "true")
                + "</object>"));
    assertThat(folder.picture()).isEqualTo("r...rrr. ....rrr. ........ ........");
  }

  @Test
  void propertiesBecomeValues() throws IOException {
    String friend = "<properties><property name='Friend' type='object' value='9'/></properties>";
    folder.frame(HERO);
    folder.map(
        objects(
            properties("Health", "5", "Unrelated", "1")
                + "<object type='Hero' name='Ana'>"
                + properties("health", "7.5", "Awake", "true", "Bag", "key, 3", "opacity", "0.5")
                + friend
                + "</object>"
                + "<object id='9' type='Hero'>"
                + properties("Name", "12", "Angle", "90")
                + "</object>"));
    assertThat(folder.watch("Health", "Name", "Awake", "Count(Bag)", "Friend", "Opacity", "Angle"))
        .isEqualTo("[7.5, 5], [Ana, 12], [1, 0], [2, 0], [2, 0], [0.5, 1], [0, 90]");
    assertThat(folder.messages()).doesNotContain("m.tmx");
  }

  @Test
  void nothingMisspeltIsLostInSilence() throws IOException {
    folder.frame(HERO);
    folder.map(
        objects(
            "<object type='Hero'>"
                + properties("Helth", "1")
                + "</object><object type='Heor'/><object name='Hero'/>"));
    assertThat(folder.messages())
        .contains("warning: \"Hero\" has no value called \"Helth\"", "did you mean \"Health\"?")
        .contains("warning: no object is called \"Heor\"", "did you mean \"Hero\"?")
        .contains("warning: \"Hero\" is only this object's name");
    folder.map(objects("<object type='Hero'>" + properties("Health", "1,5") + "</object>"));
    assertThat(folder.messages()).contains("error: \"Health\" holds a number, but this is \"1,5\"");
  }

  @Test
  void aTemplateHasItsOwnTilesetAndIsOverridden() throws IOException {
    folder
        .frame(HERO)
        .files
        .write(
            "kit/set.tsx",
            tiles(
                    "",
                    "<tile id='1' class='Hero'>"
                        + properties("Name", "tile", "Health", "1")
                        + "</tile>")
                .replace("t.png", "../t.png"))
        .write(
            "kit/hero.tx",
            "<template><tileset firstgid='5' source='set.tsx'/><object gid='6' width='8'>"
                + properties("Health", "2")
                + "</object></template>");
    folder.map(
        objects(
            "<object template='kit/hero.tx'/><object template='kit/hero.tx' width='4'>"
                + properties("Health", "9")
                + "</object><object template='kit/hero.tx' gid='1' y='4'/>"));
    assertThat(folder.watch("Health", "Name", "X scale")).isEqualTo("[2, 9], [tile, tile], [2, 1]");
    assertThat(folder.picture()).startsWith("rrrrrrrr");
    assertThat(folder.files.diagnostics().files().found())
        .extracting(path -> path.getFileName().toString())
        .contains("m.tmx", "set.tsx", "hero.tx", "t.png");
  }

  @ParameterizedTest
  @ValueSource(strings = {"name='path' value='Round'", "name='Patrol' type='object' value='4'"})
  void followsAPathThatIsNoWall(String property) throws IOException {
    folder.frame("include: std:path\nobjects: {Guard: {is: [Follower]}}");
    folder.map(
        "<objectgroup class='obstacle' offsetx='1'><object type='Guard'"
            + " x='-1'><properties><property "
            + property
            + "/></properties></object><object id='4' name='round' x='1'><polygon points='0,0 0,2"
            + " 4,2'/></object><object type='Guard' x='9' rotation='90'><polyline points='0,0"
            + " 4,0'/></object></objectgroup>");
    assertThat(folder.files.trace(3, "X", "Y", "PathLoops").get(3))
        .isEqualTo("[4, 10], [2, 4], [1, 0]");
    assertThat(folder.masks()).doesNotContain("O");
  }

  @Test
  void theManualsFrameLoads() throws IOException {
    folder.files.write(
        "main.yaml", Pages.sheets("docs/tiled.md").get(0).replace("../maps/level.tmx", "m.tmx"));
    folder.map(objects("<object type='Hero'/><object type='Coin'/>"));
    assertThat(folder.messages()).isEmpty();
    assertThat(folder.files.trace(1, "Coins")).containsExactly("0", "1");
  }
}
