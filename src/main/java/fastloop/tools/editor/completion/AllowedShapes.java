package fastloop.tools.editor.completion;

import fastloop.lang.frame.MappingKeys;
import fastloop.lang.frame.ValueShape;
import fastloop.runtime.sentences.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the file format allows at the cursor.
 *
 * @param allowed none of which is a choice between others
 * @param field the innermost fixed key on the way, or empty
 * @param below how many chosen names lie between that key and the cursor
 */
record AllowedShapes(List<ValueShape> allowed, String field, int below) {
  static AllowedShapes at(MappingKeys top, List<YamlLevel> levels) {
    AllowedShapes shapes = new AllowedShapes(List.of(top), "", 0);
    for (YamlLevel level : levels) {
      shapes = shapes.within(level.key());
    }
    return shapes;
  }

  private AllowedShapes within(@Nullable String key) {
    List<ValueShape> inner = new ArrayList<>();
    boolean isField = false;
    for (ValueShape shape : allowed) {
      if (key == null && shape instanceof ValueShape.Items list) {
        inner.addAll(choices(list.item()));
      } else if (key != null && shape instanceof ValueShape.Named named) {
        inner.addAll(choices(named.value()));
      } else if (shape instanceof MappingKeys form) {
        for (MappingKeys.Field each : form.fields()) {
          if (each.key().equals(key)) {
            inner.addAll(choices(each.takes()));
            isField = true;
          }
        }
      }
    }
    return key != null && isField
        ? new AllowedShapes(inner, key, 0)
        : new AllowedShapes(inner, field, below + (key == null ? 0 : 1));
  }

  static List<ValueShape> choices(ValueShape shape) {
    if (shape instanceof ValueShape.Either either) {
      return either.choices().stream().flatMap(it -> choices(it).stream()).toList();
    }
    return List.of(shape instanceof ValueShape.Later later ? later.form().get() : shape);
  }

  <T> List<T> all(Class<T> type) {
    return allowed.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** What an item may be, if a list may stand here. */
  AllowedShapes ofItems() {
    return within(null);
  }

  /** Whether the key takes conditions or actions. */
  Optional<Role> role() {
    return switch (allowed.isEmpty() ? "" : field) {
      case "if", "else if", "until", "expect", "always", "never" -> Optional.of(Role.CONDITION);
      case "then", "else", "do" -> Optional.of(Role.ACTION);
      default -> Optional.empty();
    };
  }
}
