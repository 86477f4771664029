package fastloop.runtime.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import fastloop.runtime.save.SavedRecord;
import fastloop.runtime.value.DictionaryValue;
import fastloop.runtime.value.GridValue;
import fastloop.runtime.value.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StateTest {
  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("fastloop.runtime");

  @Test
  void everyFieldIsNamedOrMarkedAsDerived() {
    assertThat(forgottenFields(RUNTIME))
        .as("name each of these fields in its class's state(), or mark it @Derived")
        .isEmpty();
  }

  /** These are unsaved, or are saved by rules of their own. */
  private static final Set<String> NOT_SAVED_BY_TYPE =
      Set.of(
          "Application.exit",
          "SavedGames.filesByKey",
          "SoundState.cues",
          "PlayingSound.sound",
          "Playback.animation",
          "Tween.easing",
          "WorldInstance.transform");

  @Test
  void everyFieldCanBeSaved() {
    assertThat(unsavableFields(RUNTIME))
        .as(
            "give each field's type a line in SavedTypes; or name the field through unsaved(), and list it in NOT_SAVED_BY_TYPE")
        .isSubsetOf(NOT_SAVED_BY_TYPE);
    assertThat(Kind.ALL)
        .as("a kind of value needs a line in SavedTypes, and an example here")
        .containsExactlyInAnyOrderElementsOf(EXAMPLES_OF_KINDS.stream().map(Kind::of).toList());
    for (Object value : EXAMPLES_OF_KINDS) {
      byte[] bytes = new SavedRecord().with("value", SavedTypes.write(value)).toBytes();
      assertThat(SavedTypes.read(SavedRecord.fromBytes(bytes).get("value", Object.class)))
          .isEqualTo(value);
    }
  }

  private static final List<Object> EXAMPLES_OF_KINDS =
      List.of(
          DictionaryValue.of(Map.of("key", 1.0)),
          GridValue.of(List.of(List.of(1.0, "a"))),
          -0.1,
          "Zo\u00eb \ud83d",
          List.of(1e300, "a", -0.0));

  private static Set<String> unsavableFields(JavaClasses classes) {
    return classes.stream()
        .filter(type -> type.isAssignableTo(Stateful.class))
        .flatMap(type -> type.getFields().stream())
        .filter(
            field ->
                !field.getModifiers().contains(JavaModifier.FINAL)
                    && !field.isAnnotatedWith(Derived.class))
        .filter(
            field ->
                !field.getRawType().isPrimitive()
                    && !field.getRawType().getBaseComponentType().isAssignableTo(Stateful.class))
        .filter(field -> !SavedTypes.canSave(field.getRawType().reflect()))
        .map(field -> field.getOwner().getSimpleName() + "." + field.getName())
        .collect(Collectors.toSet());
  }

  /** Players' slots have these names. {@code -Dupdate} adds new names, and never takes any away. */
  @Test
  void noSavedNameIsLost() throws IOException {
    Path file = Path.of("src/test/resources/fastloop/runtime/saved-names.txt");
    Set<String> names = StateLabels.savedNames(RUNTIME);
    Set<String> pinned = new TreeSet<>(Files.readAllLines(file));
    if (System.getProperty("update") != null) {
      pinned.addAll(names);
      Files.writeString(file, String.join("\n", pinned) + "\n");
    }
    assertThat(names)
        .as("a reworded label keeps its old name through SavedNames")
        .containsAll(pinned);
    assertThat(pinned).as("pin the new names with -Dupdate").containsAll(names);
  }

  @SuppressWarnings("unused")
  private static final class Forgetful implements Stateful {
    private final double first = 1;
    private final List<String> forgottenList = new ArrayList<>();
    private final Helper helper = new Helper();
    private final Pause forgottenPart = new Pause();
    private double named;
    private double forgotten;
    private double neverLoaded;
    @Derived private double cache;

    @Override
    public void state(StateVisitor fields) {
      named = fields.field("named", named, first);
      fields.field("never loaded", neverLoaded, 0);
    }
  }

  @SuppressWarnings("unused")
  private static final class Helper {
    private int forgottenWithin;
  }

  @Test
  void aForgottenFieldIsFound() {
    assertThat(
            forgottenFields(new ClassFileImporter().importClasses(Forgetful.class, Helper.class)))
        .containsExactlyInAnyOrder(
            "Forgetful.forgotten",
            "Forgetful.forgottenList",
            "Forgetful.forgottenPart",
            "Forgetful.neverLoaded",
            "Helper.forgottenWithin");
  }

  private static Set<String> forgottenFields(JavaClasses classes) {
    Set<String> forgotten = new HashSet<>();
    for (JavaClass type : classes) {
      if (type.isAssignableTo(Stateful.class) && !type.isInterface()) {
        Set<String> named = new HashSet<>();
        addNamed(type.getMethod("state", StateVisitor.class), named);
        addForgotten(type, named, forgotten);
      }
    }
    return forgotten;
  }

  /** A primitive that is only read could not be loaded, so only writing names it. */
  private static void addNamed(JavaCodeUnit method, Set<String> named) {
    for (JavaFieldAccess access : method.getFieldAccesses()) {
      if (access.getAccessType() == JavaFieldAccess.AccessType.SET
          || !access.getTarget().getRawType().isPrimitive()) {
        named.add(access.getTarget().getFullName());
      }
    }
    method.getMethodCallsFromSelf().stream()
        .flatMap(call -> call.getTarget().resolveMember().stream())
        .filter(called -> called.getModifiers().contains(JavaModifier.PRIVATE))
        .forEach(called -> addNamed(called, named));
  }

  private static void addForgotten(JavaClass type, Set<String> named, Set<String> forgotten) {
    for (JavaField field : type.getFields()) {
      if (field.getModifiers().contains(JavaModifier.STATIC)
          || field.isAnnotatedWith(Derived.class)) {
        continue;
      }
      JavaClass held = field.getRawType().getBaseComponentType();
      boolean isFinal = field.getModifiers().contains(JavaModifier.FINAL);
      boolean isImmutable =
          held.isPrimitive()
              || held.isRecord()
              || held.isEnum()
              || held.isEquivalentTo(String.class);
      boolean isHelper =
          !isImmutable
              && held.getPackageName().equals(type.getPackageName())
              && !held.isAssignableTo(Stateful.class);
      boolean isConstant = isFinal && (isHelper || (isImmutable && !field.getRawType().isArray()));
      if (!isConstant && !named.contains(field.getFullName())) {
        forgotten.add(type.getSimpleName() + "." + field.getName());
      } else if (isHelper && !held.isAnnotatedWith(Derived.class)) {
        addForgotten(held, named, forgotten);
      }
    }
  }

  private static final class Lamp implements Stateful {
    private final double firstGlow;
    private double glow;
    private double heat;

    Lamp(double firstGlow) {
      this.firstGlow = firstGlow;
      glow = firstGlow;
    }

    @Override
    public void state(StateVisitor fields) {
      glow = fields.hashed().field("glow", glow, firstGlow);
      heat = fields.field("heat", heat, 0);
    }
  }

  @Test
  void aCopyKeepsWhatHasChangedAndFollowsTheFilesInTheRest() {
    Lamp old = new Lamp(1);
    old.heat = 5;
    Lamp edited = new Lamp(2);
    new StateCopier().copy(old, edited);
    assertThat(List.of(edited.glow, edited.heat)).containsExactly(2.0, 5.0);

    old.glow = 0;
    new StateCopier().copy(old, edited);
    assertThat(edited.glow).isZero();
  }

  @Test
  void aNewFieldJoinsTheHashOnlyWhileItDiffersFromItsFirstValue() {
    Lamp lamp = new Lamp(1);
    lamp.heat = 5;
    assertThat(new AddedFieldsHash().of(lamp)).isZero();
    lamp.glow = 0;
    long dark = new AddedFieldsHash().of(lamp);
    lamp.glow = 2;
    assertThat(List.of(0L, dark, new AddedFieldsHash().of(lamp))).doesNotHaveDuplicates();
  }
}
