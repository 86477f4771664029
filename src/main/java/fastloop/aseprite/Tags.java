package fastloop.aseprite;

import static fastloop.source.Printable.quote;

import fastloop.aseprite.Frames.Frame;
import fastloop.source.BadJson;
import fastloop.source.Diagnostics;
import fastloop.source.JsonNode;
import fastloop.source.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lines up a sheet's frames as its tags say. */
final class Tags {
  private final List<Frame> frames;
  private final Pivots pivots;
  private final List<JsonNode> written;
  private final Set<String> names;

  /** In a sheet that is split by tags, which keeps the sprite's own numbers in "from" and "to". */
  private final Map<String, List<Frame>> framesByTag = new HashMap<>();

  private long steps;

  Tags(List<JsonNode> written, List<Frame> frames, Pivots pivots) {
    this.written = written;
    this.frames = frames;
    this.pivots = pivots;
    names = written.stream().map(tag -> tag.required("name").text()).collect(Collectors.toSet());
    for (Frame frame : frames) {
      tagOf(frame.name())
          .ifPresent(tag -> framesByTag.computeIfAbsent(tag, it -> new ArrayList<>()).add(frame));
    }
  }

  /** At least one. */
  List<Tag> read(JsonNode sheet, Diagnostics diagnostics) {
    refuseMixtures(sheet);
    if (written.isEmpty()) {
      return List.of(
          new Tag(Tag.UNTAGGED, steps(frames, 0, IntStream.range(0, frames.size())), true));
    }
    List<Tag> tags = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (JsonNode tag : written) {
      JsonNode name = tag.required("name");
      if (!framesByTag.isEmpty() && !framesByTag.containsKey(name.text())) {
        continue; // An export of one tag lists the others too.
      }
      if (seen.add(Names.key(name.text()))) {
        tags.add(tag(name.text(), tag));
      } else {
        diagnostics.warning(
            name.place(),
            "an earlier tag is also called " + quote(name.text()) + ", so this one is left out",
            "rename it in Aseprite; letter case and spacing do not count");
      }
    }
    return tags;
  }

  private Optional<String> tagOf(FrameName name) {
    return name.numberedTag()
        .map(FrameName::withoutNumber)
        .filter(names::contains)
        .or(() -> name.numberedTag().filter(names::contains));
  }

  /** The frames of layers or of sprites follow each other, and would pass for one animation. */
  private void refuseMixtures(JsonNode sheet) {
    List<FrameName> all = frames.stream().map(Frame::name).toList();
    List<String> sources = all.stream().map(FrameName::source).distinct().limit(2).toList();
    if (sources.size() < 2
        || names.stream()
            .anyMatch(tag -> sources.get(0).contains(tag) != sources.get(1).contains(tag))) {
      return;
    }
    String both = quote(sources.get(0)) + " and " + quote(sources.get(1));
    if (all.stream().allMatch(FrameName::namesALayer)) {
      throw new BadJson(
          sheet.required("frames").place(),
          "this sheet has its layers apart, as " + both,
          "export it again without \"Split Layers\", or export each layer by itself");
    } else if (!names.isEmpty() && all.stream().allMatch(FrameName::hasEnding)) {
      throw new BadJson(
          sheet.required("frames").place(),
          "this sheet mixes " + both + ", and does not say whose its tags are",
          "export each sprite by itself");
    }
  }

  private Tag tag(String name, JsonNode tag) {
    int from = tag.required("from").whole(0, Integer.MAX_VALUE);
    List<Frame> own = framesByTag.containsKey(name) ? framesByTag.get(name) : span(name, from, tag);
    Direction direction = tag.get("direction").map(Direction::of).orElse(Direction.FORWARD);
    int passes = tag.get("repeat").map(Tags::passes).orElse(0);
    int length = count(direction.length(own.size(), passes), tag);
    return new Tag(name, steps(own, from, direction.order(own.size(), length)), passes == 0);
  }

  private List<Frame> span(String name, int from, JsonNode tag) {
    int to = tag.required("to").whole(-1, Integer.MAX_VALUE);
    if (to < from || to >= frames.size()) {
      throw new BadJson(
          tag.place(),
          ("the tag " + quote(name) + " runs from frame " + from + " to " + to)
              + (", but the sheet has frames 0 to " + (frames.size() - 1)),
          "export it again with \"All frames\", and without \"Ignore Empty\"");
    }
    return frames.subList(from, to + 1);
  }

  /** Aseprite writes this number in quotes. */
  private static int passes(JsonNode repeat) {
    return repeat.isText() && repeat.text().strip().matches("\\d{1,9}")
        ? Integer.parseInt(repeat.text().strip())
        : repeat.whole(0, Integer.MAX_VALUE);
  }

  private int count(long more, JsonNode where) {
    steps += more;
    if (steps > Frames.MAX_IMAGES) {
      throw new BadJson(
          where.place(),
          "with their repeats, the animations go past the limit of 100,000 images in a sheet",
          "use fewer frames or repeats; a tag without \"Repeat\" loops for ever");
    }
    return (int) more;
  }

  private List<Tag.Step> steps(List<Frame> own, int from, IntStream order) {
    return order
        .mapToObj(
            i -> new Tag.Step(own.get(i).picture(), own.get(i).milliseconds(), pivots.at(from + i)))
        .toList();
  }
}
