package fastloop.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import fastloop.lang.frame.MappingKeys;
import fastloop.tools.playtest.TestFinder;
import fastloop.tools.playtest.TestKeys;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

class SchemaTest {
  private static final JsonSchemaFactory DRAFT_7 =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);
  private static final Map<String, JsonSchema> SCHEMAS =
      Map.of(
          "frame",
          of(MappingKeys.FILE),
          "sprite",
          of(MappingKeys.SPRITE),
          "test",
          of(TestKeys.TEST));

  private static JsonSchema of(MappingKeys form) {
    return DRAFT_7.getSchema(Schema.of(form));
  }

  private static Set<ValidationMessage> faults(JsonSchema schema, String yaml) {
    Object document = new Yaml().load(yaml);
    return schema.validate(new ObjectMapper().valueToTree(document));
  }

  private static List<Path> yamlIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".yaml")).toList();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "frames",
        "eventsheets",
        "sprites",
        "tests",
        "games",
        "bench",
        "src/main/resources/fastloop/sheets"
      })
  void everyShippedFileIsValid(String folder) throws IOException {
    assertThat(yamlIn(Path.of(folder)))
        .isNotEmpty()
        .allSatisfy(
            file -> {
              boolean isSprite = file.toString().contains("sprites" + File.separator);
              String kind = TestFinder.isTest(file) ? "test" : isSprite ? "sprite" : "frame";
              assertThat(faults(SCHEMAS.get(kind), Files.readString(file))).isEmpty();
            });
  }

  @ParameterizedTest
  @EnumSource
  void eachFileOfANewGameNamesASchemaThatItFits(Starter starter, @TempDir Path folder)
      throws IOException {
    NewGame.writeGame(folder, starter);

    assertThat(yamlIn(folder))
        .hasSizeGreaterThanOrEqualTo(4)
        .allSatisfy(
            file -> {
              String named =
                  Files.readAllLines(file).get(0).replace("# yaml-language-server: $schema=", "");
              JsonSchema schema = DRAFT_7.getSchema(Files.readString(file.resolveSibling(named)));
              assertThat(faults(schema, Files.readString(file))).isEmpty();
            });
  }

  @Test
  void theyFitDraft7AndTheExamplesOfTheirKeys() {
    // The validator has this schema of schemas in its jar.
    JsonSchema draft = DRAFT_7.getSchema(SchemaLocation.of("classpath:draft-07/schema"));
    List<ValidationMessage> faults = new ArrayList<>();
    for (MappingKeys form : List.of(MappingKeys.FILE, MappingKeys.SPRITE, TestKeys.TEST)) {
      faults.addAll(draft.validate(Schema.of(form), InputFormat.JSON));
      JsonSchema schema = of(form);
      form.fields().forEach(it -> faults.addAll(faults(schema, it.key() + ": " + it.example())));
    }
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          frame  | objects: {}                                      | objects  | objcts
          frame  | objects: {A: {hotspot: Center}}                  | hotspot  | hotpsot
          frame  | objects: {A: {hotspot: Center}}                  | Center   | centre
          frame  | objects: {A: {animations: {B: {images: [hold: 2]}}}} | hold | hodl
          frame  | events: [{group: G, events: [events: [then: A]]}] | then    | than
          frame  | size: [1, 2]                                     | 2        | 2, 3
          frame  | background: "#fff"                               | fff      | ffff
          sprite | palette: {}                                      | palette  | pallete
          test   | steps: [expect: A = 1]                           | expect   | expects
          """)
  void aSlipIsFound(String kind, String yaml, String right, String wrong) {
    assertThat(faults(SCHEMAS.get(kind), yaml)).isEmpty();
    assertThat(faults(SCHEMAS.get(kind), yaml.replace(right, wrong))).isNotEmpty();
  }
}
