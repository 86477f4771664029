package fastloop.lang.check;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.frame.Frame;
import fastloop.lang.script.Expr;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.ViewSettings;
import fastloop.runtime.geometry.TileLayerPlan;
import fastloop.runtime.geometry.TileType;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.value.Numbers;
import fastloop.runtime.world.TileLayerState;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the sentences about tiles against the map, as far as their arguments are written out. */
final class TileChecker {
  private final ViewSettings view;
  private final List<TileLayerPlan> plans;
  private final Diagnostics diagnostics;

  private TileChecker(ViewSettings view, List<TileLayerPlan> plans, Diagnostics diagnostics) {
    this.view = view;
    this.plans = plans;
    this.diagnostics = diagnostics;
  }

  /**
   * The frame's view, with its tile layers if anything uses them.
   *
   * @param own the frame's own sentences
   * @param all the frame's sentences with the watches and probes, which may be meant for another
   *     frame
   */
  static ViewSettings check(
      Frame frame, Stream<Expr.Call> own, List<Expr> all, Diagnostics diagnostics) {
    ViewSettings view = frame.viewSettings();
    if (all.stream().noneMatch(use -> use.contains(part -> part.has(Effect.USES_TILES)))
        || diagnostics.unread().lacksMap()) {
      return view;
    }
    Optional<List<TileLayerPlan>> plans = frame.tileLayers().plans();
    plans
        .map(it -> new TileChecker(view, it, diagnostics))
        .ifPresent(checker -> own.forEach(sentence -> sentence.visit(checker::check)));
    return plans.map(view::withTileLayers).orElse(view);
  }

  private void check(Expr part) {
    if (!(part instanceof Expr.Call call) || !call.has(Effect.USES_TILES)) {
      return;
    }
    List<Expr> arguments = call.arguments();
    for (int at = 0; at < arguments.size(); at++) {
      if (arguments.get(at) instanceof Expr.Constant name && name.value() instanceof Layer layer) {
        Expr detail = arguments.get(call.has(Effect.SETS_TILE) ? at + 1 : arguments.size() - 1);
        plans.stream()
            .filter(plan -> plan.grid().layer() == layer.number())
            .findFirst()
            .ifPresentOrElse(plan -> check(call, plan, detail), () -> refuse(call, layer));
      }
    }
  }

  private void refuse(Expr.Call call, Layer layer) {
    List<String> names =
        view.layers().stream()
            .filter(it -> plans.stream().anyMatch(plan -> plan.grid().layer() == it.number()))
            .map(Layer::name)
            .toList();
    diagnostics.error(
        call.place(),
        "the layer " + quote(layer.name()) + " is not a layer of tiles",
        names.isEmpty()
            ? "give the frame a \"map\" that has one"
            : "write " + NameLists.either(names));
  }

  private void check(Expr.Call call, TileLayerPlan plan, Expr detail) {
    Object value = detail instanceof Expr.Constant constant ? constant.value() : detail;
    List<TileType> types = plan.catalogue().types();
    if (call.has(Effect.SETS_TILE)
        && value instanceof Double number
        && number != 0
        && plan.catalogue().codeOfNumber(number) == 0) {
      diagnostics.error(
          call.place(),
          "the map has no tile " + Numbers.text(number),
          TileLayerState.fixForNumber(plan));
    } else if (call.has(Effect.FINDS_TILE)
        && value instanceof String name
        && plan.catalogue().numberOf(name) == 0) {
      diagnostics.error(
          call.place(),
          "no tile has the character or the class " + quote(name),
          Names.suggest(
              name,
              types.stream().map(TileType::className).filter(it -> !it.isEmpty()).toList(),
              "name a look of the map's legend, or a tile's class"));
    } else if (call.has(Effect.READS_TILE_PROPERTY) && value instanceof String name) {
      warnIfMisspelt(call, name, types);
    }
  }

  /** A sheet may serve maps that lack the property, so only a near name is suspect. */
  private void warnIfMisspelt(Expr.Call call, String name, List<TileType> types) {
    List<String> known =
        types.stream()
            .flatMap(type -> type.properties().stream())
            .map(TileType.Value::name)
            .distinct()
            .toList();
    if (known.stream().map(Names::key).noneMatch(Names.key(name)::equals)) {
      Names.nearest(name, known)
          .ifPresent(
              meant ->
                  diagnostics.warning(
                      call.place(),
                      "no tile has the property " + quote(name),
                      "did you mean " + quote(meant) + "?"));
    }
  }
}
