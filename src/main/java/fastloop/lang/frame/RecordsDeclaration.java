package fastloop.lang.frame;

import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import fastloop.runtime.value.RecordTable;
import java.util.List;

/**
 * A table under {@code records}.
 *
 * @param samples for each field, a value of its kind
 * @param cells the fields that its rows give, with their places
 * @param keys as they are written, with their places
 * @param links the fields that hold keys of this table, by {@link Names#key}
 * @param isFaulty whether it has an error, so that a key or a field's kind may not be as meant
 */
public record RecordsDeclaration(
    SourceText name,
    RecordTable table,
    List<Object> samples,
    List<ValueDeclaration> cells,
    List<SourceText> keys,
    List<String> links,
    boolean isFaulty) {}
