package fastloop.lang.frame;

import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import fastloop.runtime.value.RecordTable;
import java.util.List;
import java.util.Map;

/**
 * A table under {@code records}.
 *
 * @param samples for each field, a value of its kind
 * @param cells the fields that its rows give, with their places
 * @param keys as they are written, with their places
 * @param links for each field that holds keys, by {@link Names#key}, the table that has those keys
 * @param isFaulty whether it has an error, so that a key or a field's kind may not be as meant
 */
public record RecordsDeclaration(
    SourceText name,
    RecordTable table,
    List<Object> samples,
    List<ValueDeclaration> cells,
    List<SourceText> keys,
    Map<String, SourceText> links,
    boolean isFaulty) {}
