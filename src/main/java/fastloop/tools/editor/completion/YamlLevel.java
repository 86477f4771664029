package fastloop.tools.editor.completion;

import fastloop.lang.source.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One step from the top of a file toward the cursor.
 *
 * @param key null for an item of a list
 * @param entries the text of each entry of the mapping that has the key
 */
record YamlLevel(@Nullable String key, Map<String, String> entries) {
  static final YamlLevel ITEM = new YamlLevel(null, Map.of());

  boolean is(String wanted) {
    return wanted.equals(key);
  }

  /** The value of a key of this mapping, if that can be read. */
  Optional<YamlNode> valueOf(String other) {
    return Optional.ofNullable(entries.get(other))
        .flatMap(YamlCursor::parse)
        .map(it -> it instanceof YamlNode.Mapping map ? map.entries().get(0).value() : null);
  }

  /** The name, or the list of names, that a key of this mapping has. */
  List<String> namesOf(String other) {
    return valueOf(other).stream()
        .flatMap(it -> it instanceof YamlNode.Sequence list ? list.items().stream() : Stream.of(it))
        .flatMap(it -> it instanceof YamlNode.Scalar name ? Stream.of(name.text()) : Stream.empty())
        .toList();
  }
}
