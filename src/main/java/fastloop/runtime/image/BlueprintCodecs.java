package fastloop.runtime.image;

import static fastloop.runtime.codec.Codecs.BOOLEAN;
import static fastloop.runtime.codec.Codecs.DOUBLE;
import static fastloop.runtime.codec.Codecs.INT;
import static fastloop.runtime.codec.Codecs.TEXT;
import static fastloop.runtime.codec.Codecs.choice;
import static fastloop.runtime.codec.Codecs.fields;
import static fastloop.runtime.codec.Codecs.listOf;
import static fastloop.runtime.codec.Codecs.shared;
import static fastloop.runtime.geometry.GeometryCodecs.BACKDROP;
import static fastloop.runtime.geometry.GeometryCodecs.SURFACE;

import fastloop.runtime.codec.Codec;
import fastloop.runtime.codec.FieldAccess;
import fastloop.runtime.display.ViewSettings;
import fastloop.runtime.geometry.Backdrop;
import fastloop.runtime.geometry.Terrain;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.ValueSet;
import fastloop.runtime.world.Blueprint;
import fastloop.runtime.world.MemoryKind;
import fastloop.runtime.world.NameKeys;
import java.util.List;

/** How all that a world starts from is stored in a game image. */
final class BlueprintCodecs {
  static final Codec<List<String>> TEXTS = listOf(TEXT);
  static final Codec<List<Integer>> NUMBERS = listOf(INT);

  static final Codec<Object> VALUE = Kind.codecOfAny();

  private static final Codec<ValueSet.Entry> ENTRY =
      fields(
          f ->
              new ValueSet.Entry(
                  f.get(TEXT, ValueSet.Entry::name),
                  f.get(TEXT, ValueSet.Entry::key),
                  f.get(INT, ValueSet.Entry::slot),
                  f.get(VALUE, ValueSet.Entry::first)));

  static final Codec<ValueSet> VALUES =
      shared(fields(f -> new ValueSet(f.get(listOf(ENTRY), ValueSet::entries))));

  private static final Codec<Blueprint.Start> START =
      shared(
          fields(
              f ->
                  new Blueprint.Start(
                      f.get(VALUES, Blueprint.Start::values),
                      f.get(DOUBLE, Blueprint.Start::angle),
                      f.get(DOUBLE, Blueprint.Start::xScale),
                      f.get(DOUBLE, Blueprint.Start::yScale),
                      f.get(DisplayCodecs.APPEARANCE, Blueprint.Start::appearance))));

  private static final Codec<Blueprint.Part> PART =
      fields(
          f ->
              new Blueprint.Part(
                  f.get(INT, Blueprint.Part::object), f.get(INT, Blueprint.Part::index)));

  private static final Codec<Blueprint.ObjectType> OBJECT =
      fields(
          f ->
              new Blueprint.ObjectType(
                  f.get(TEXT, Blueprint.ObjectType::name),
                  f.get(DisplayCodecs.GRAPHICS, Blueprint.ObjectType::graphics),
                  f.get(SURFACE, Blueprint.ObjectType::surface),
                  f.get(BOOLEAN, Blueprint.ObjectType::keepsCreation),
                  f.get(START, Blueprint.ObjectType::start),
                  f.get(NUMBERS, Blueprint.ObjectType::qualifiers),
                  f.get(listOf(PART), Blueprint.ObjectType::parts)));

  private static final Codec<Blueprint.Placed> PLACED =
      fields(
          f ->
              new Blueprint.Placed(
                  f.get(INT, Blueprint.Placed::object),
                  f.get(DOUBLE, Blueprint.Placed::x),
                  f.get(DOUBLE, Blueprint.Placed::y),
                  f.get(START, Blueprint.Placed::start)));

  private static final Codec<Blueprint.GroupType> GROUP =
      fields(
          f ->
              new Blueprint.GroupType(
                  f.get(TEXT, Blueprint.GroupType::name),
                  f.get(BOOLEAN, Blueprint.GroupType::startsActive)));

  private static final Codec<NameKeys> KEYS =
      fields(
          f ->
              new NameKeys(
                  f.get(TEXTS, NameKeys::populations),
                  f.get(TEXTS, NameKeys::groups),
                  f.get(TEXTS, NameKeys::timers),
                  f.get(TEXTS, NameKeys::loops),
                  f.get(TEXTS, NameKeys::layers)));

  static final Codec<Blueprint> BLUEPRINT = fields(BlueprintCodecs::blueprint);

  private BlueprintCodecs() {}

  private static Blueprint blueprint(FieldAccess<Blueprint> f) {
    ViewSettings view = f.get(DisplayCodecs.VIEW, Blueprint::view);
    List<Backdrop> backdrops = f.get(listOf(BACKDROP), Blueprint::backdrops);
    return new Blueprint(
        f.get(DOUBLE, Blueprint::rate),
        f.get(INT, Blueprint::width),
        f.get(INT, Blueprint::height),
        view,
        f.get(VALUES, Blueprint::globals),
        f.get(listOf(OBJECT), Blueprint::objects),
        f.get(TEXTS, Blueprint::qualifiers),
        backdrops,
        Terrain.bySurface(backdrops, view.scenery()),
        f.get(listOf(PLACED), Blueprint::instances),
        f.get(TEXTS, Blueprint::loops),
        f.get(listOf(GROUP), Blueprint::groups),
        f.get(TEXTS, Blueprint::timers),
        f.get(KEYS, Blueprint::keys),
        f.get(INT, Blueprint::players),
        f.get(listOf(choice(MemoryKind.values())), Blueprint::memories));
  }
}
