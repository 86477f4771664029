package fastloop.frame;

import static fastloop.source.Printable.quote;

import fastloop.display.Layer;
import fastloop.source.Names;
import fastloop.source.Place;
import fastloop.source.YamlNode.Sequence;
import fastloop.world.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code layers}. A layer is numbered when first named, as a later file may declare it. */
final class LayersReader {
  private static final String MAIN = "main";
  private static final double MAX_PARALLAX = 100;

  private record Mention(String name, Given given) {}

  private final Map<String, Integer> numbers = new HashMap<>(Map.of(MAIN, Layer.MAIN.number()));
  private final Map<String, Mention> mentions = new LinkedHashMap<>();
  private final Map<String, Place> declared = new HashMap<>();
  private final List<Layer> behind = new ArrayList<>();
  private final List<Layer> inFront = new ArrayList<>();

  /** The number of the layer that something names. */
  Optional<Integer> number(Given given) {
    return given
        .text("a layer's name")
        .map(
            name -> {
              String key = Names.key(name.text());
              mentions.putIfAbsent(key, new Mention(name.text(), given));
              return number(key);
            });
  }

  private int number(String key) {
    return numbers.computeIfAbsent(key, unused -> numbers.size());
  }

  void read(Given layers) {
    List<Given.Named> all = layers.names();
    int main = all.stream().map(named -> Names.key(named.name().text())).toList().indexOf(MAIN);
    for (int i = 0; i < all.size(); i++) {
      Given.Named named = all.get(i);
      Fields fields = named.fields(Form.LAYER);
      if (i == main) {
        fields.refuseAll(
            Form.LAYER.keys(),
            "cannot be set for \"Main\", which is the frame itself",
            "write Main: {}, and declare another layer");
      } else if (isNew(named)) {
        Layer layer = layer(named.name().text(), fields);
        boolean isFar =
            Math.min(layer.parallaxX(), layer.parallaxY()) < 1 && layer.parallaxX() <= 1;
        ((main < 0 ? isFar : i < main) ? behind : inFront).add(layer);
      }
    }
  }

  private boolean isNew(Given.Named named) {
    Place place = named.name().place();
    Place earlier = declared.putIfAbsent(Names.key(named.name().text()), place);
    if (earlier != null) {
      named
          .value()
          .diagnostics()
          .error(
              place,
              quote(named.name().text())
                  + " is declared twice, first on "
                  + earlier.seenFrom(place),
              "rename or remove one of them; all files of a frame share their layers");
    }
    return earlier == null;
  }

  private Layer layer(String name, Fields fields) {
    boolean pinned = fields.get("pinned").flatMap(Given::flag).orElse(false);
    if (pinned) {
      fields.refuse("parallax", "a pinned layer has no parallax", "delete one of the two");
    }
    NumberReader.Point parallax =
        fields.get("parallax").flatMap(LayersReader::parallax).orElse(new NumberReader.Point(1, 1));
    NumberReader.Point wrap =
        fields.get("wrap").flatMap(LayersReader::wrap).orElse(new NumberReader.Point(0, 0));
    return new Layer(
        number(Names.key(name)),
        name,
        parallax.x(),
        parallax.y(),
        pinned,
        (int) wrap.x(),
        (int) wrap.y(),
        fields.get("visible").flatMap(Given::flag).orElse(true));
  }

  private static Optional<NumberReader.Point> parallax(Given given) {
    return given.node() instanceof Sequence
        ? NumberReader.pair(given, "[x, y]", LayersReader::factor)
        : factor(given).map(both -> new NumberReader.Point(both, both));
  }

  private static Optional<Double> factor(Given given) {
    return NumberReader.between(given, -MAX_PARALLAX, MAX_PARALLAX);
  }

  private static Optional<NumberReader.Point> wrap(Given given) {
    return NumberReader.pair(
        given, "[width, height]", side -> NumberReader.whole(side, 0, (int) Limits.COORDINATE));
  }

  /** Once all files are read. Reports the layers that were named but never declared. */
  List<Layer> backToFront() {
    List<Layer> layers = new ArrayList<>(behind);
    layers.add(Layer.MAIN);
    // A shared sheet's HUD is declared before the scenery of the frame that includes it.
    inFront.stream().sorted(Comparator.comparing(Layer::pinned)).forEach(layers::add);
    List<String> names = layers.stream().map(Layer::name).toList();
    mentions.forEach(
        (key, mention) -> {
          if (!key.equals(MAIN) && !declared.containsKey(key)) {
            mention.given.error(
                "no layer is called " + quote(mention.name),
                Names.suggest(mention.name, names, "declare it under \"layers\""));
          }
        });
    return List.copyOf(layers);
  }
}
