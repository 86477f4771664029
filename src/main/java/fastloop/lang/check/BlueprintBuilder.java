package fastloop.lang.check;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.frame.Frame;
import fastloop.lang.frame.ObjectDeclaration;
import fastloop.lang.frame.Placement;
import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.script.Selector;
import fastloop.lang.source.Correction;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Mentions;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.runtime.display.InitialAppearance;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.ViewSettings;
import fastloop.runtime.geometry.ShapeCache;
import fastloop.runtime.geometry.ShapeTooLargeException;
import fastloop.runtime.geometry.Terrain;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.Limits;
import fastloop.runtime.world.Blueprint;
import fastloop.runtime.world.NameKeys;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the placed instances, and gathers all that a world starts from. */
final class BlueprintBuilder {
  private final ObjectTable objectTable;
  private final ValueDeclarations values;
  private final ValueLayout layout;
  private final Mentions mentions;
  private final Diagnostics diagnostics;
  private final ShapeCache shapes = new ShapeCache();

  BlueprintBuilder(
      ObjectTable objectTable,
      ValueDeclarations values,
      ValueLayout layout,
      Mentions mentions,
      Diagnostics diagnostics) {
    this.objectTable = objectTable;
    this.values = values;
    this.layout = layout;
    this.mentions = mentions;
    this.diagnostics = diagnostics;
  }

  Blueprint build(Frame frame, ViewSettings view, NumberedNames numbered) {
    List<Blueprint.ObjectType> types = objectTable.objects().stream().map(this::type).toList();
    return new Blueprint(
        frame.settings().rate(),
        frame.settings().width(),
        frame.settings().height(),
        view,
        layout.globals(),
        types,
        objectTable.selectors().stream().skip(types.size()).map(Selector::name).toList(),
        frame.backdrops(),
        Terrain.bySurface(frame.backdrops(), frame.viewSettings().scenery()),
        place(frame.instances(), types),
        numbered.routineNames(),
        numbered.groups(),
        numbered.timerNames(),
        keys(frame, numbered),
        numbered.players().size(),
        numbered.memories());
  }

  private NameKeys keys(Frame frame, NumberedNames numbered) {
    return new NameKeys(
        keysOf(objectTable.selectors().stream().map(Selector::name)),
        keysOf(numbered.groups().stream().map(Blueprint.GroupType::name)),
        keysOf(numbered.timerNames().stream()),
        keysOf(numbered.routineNames().stream()),
        keysOf(
            frame.viewSettings().layers().stream()
                .sorted(Comparator.comparingInt(Layer::number))
                .map(Layer::name)));
  }

  private static List<String> keysOf(Stream<String> names) {
    return names.map(Names::key).toList();
  }

  private Blueprint.ObjectType type(Selector object) {
    ObjectDeclaration declaration = objectTable.declaration(object);
    return new Blueprint.ObjectType(
        object.name(),
        declaration.graphics(),
        declaration.surface(),
        layout.keepsCreation(object),
        start(
            object,
            values.firstValues(object),
            declaration.initialAppearance(),
            declaration.name().place()),
        objectTable.qualifiersOf(object).stream().map(Selector::number).toList(),
        object.parts().stream()
            .map(part -> new Blueprint.Part(part.number(), part.partIndex()))
            .toList());
  }

  private List<Blueprint.Placed> place(
      List<Placement> placements, List<Blueprint.ObjectType> types) {
    List<Blueprint.Placed> placed = new ArrayList<>();
    long count = 0;
    for (Placement placement : placements) {
      Place place = placement.object().place();
      Selector object = objectTable.resolve(placement.object()).orElse(null);
      if (object == null || !objectTable.canBeMade(object, place, "placed")) {
        continue;
      }
      count += 1 + object.parts().size();
      if (count > Limits.INSTANCES) {
        diagnostics.error(
            place,
            "this goes past the limit of 1 million instances",
            "place fewer; parts count too");
        break;
      }
      Blueprint.Start start = types.get(object.number()).start();
      if (!placement.values().isEmpty() || !placement.appearance().initialAppearance().isUsual()) {
        InitialAppearance appearance =
            placement
                .appearance()
                .check(
                    object.name(),
                    objectTable.declaration(object).graphics(),
                    start.appearance(),
                    mentions,
                    diagnostics);
        start = start(object, withChanges(object, placement.values()), appearance, place);
      }
      placed.add(new Blueprint.Placed(object.number(), placement.x(), placement.y(), start));
    }
    return placed;
  }

  private Map<String, ValueDeclaration> withChanges(
      Selector object, List<ValueDeclaration> changes) {
    Map<String, ValueDeclaration> first = new HashMap<>(values.firstValues(object));
    for (ValueDeclaration change : changes) {
      String key = ValueDeclarations.key(change);
      ValueDeclaration usual = first.get(key);
      values.noteUse(object, key, change.name().place());
      if (values.builtIn.isReserved(key)) {
        if (values.mayStandInValues(change)) {
          first.put(key, change);
        }
      } else if (usual == null) {
        String name = change.name().text();
        diagnostics.addUnlessUnread(
            Diagnostic.error(
                    change.name().place(),
                    quote(object.name()) + " has no value called " + quote(name),
                    "declare it in the object's \"values\"")
                .suggesting(name, values.nearest(name, object))
                .offering(
                    Correction.DeclareValue.of(
                        object.name(), name, change.first() instanceof String ? "\"\"" : "0")),
            name,
            object.name());
      } else if (!usual.isFaulty() && values.hasKind(change, Kind.of(usual.first()))) {
        first.put(key, new ValueDeclaration(usual.name(), change.first(), change.firstPlace()));
      }
    }
    return first;
  }

  private Blueprint.Start start(
      Selector object,
      Map<String, ValueDeclaration> first,
      InitialAppearance appearance,
      Place place) {
    Blueprint.Start start =
        new Blueprint.Start(
            layout.valuesOf(object, first),
            number(first.get(BuiltInValues.ANGLE), 0),
            number(first.get(BuiltInValues.X_SCALE), 1),
            number(first.get(BuiltInValues.Y_SCALE), 1),
            appearance);
    try {
      shapes.of(
          objectTable.declaration(object).look(), start.angle(), start.xScale(), start.yScale());
    } catch (ShapeTooLargeException tooLarge) {
      diagnostics.error(
          place,
          quote(object.name()) + ", scaled and turned, is past the limit of 64 million pixels",
          "use a smaller scale");
    }
    return start;
  }

  private static double number(@Nullable ValueDeclaration value, double otherwise) {
    return value != null && value.first() instanceof Double number ? number : otherwise;
  }
}
