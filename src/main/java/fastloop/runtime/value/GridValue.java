package fastloop.runtime.value;

import fastloop.runtime.codec.Codec;
import fastloop.runtime.codec.Codecs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plain form of a {@link Grid}. */
public final class GridValue extends ChunkedValue {
  /** Never changed. */
  final Grid contents;

  GridValue(Grid contents) {
    this.contents = contents;
  }

  /** Takes rows of one length, of Doubles and Strings. One row with no cells is the empty grid. */
  public static GridValue of(List<? extends List<?>> rows) {
    int columns = rows.isEmpty() ? 0 : rows.get(0).size();
    return of(columns, columns == 0 && rows.size() == 1 ? List.of() : rows);
  }

  /** Throws a {@link Fault} for a row of another length, and past the limit. */
  public static GridValue of(int columns, List<? extends List<?>> rows) {
    Grid grid = new Grid();
    grid.resize(columns, rows.size());
    for (int row = 0; row < rows.size(); row++) {
      List<?> cells = rows.get(row);
      if (cells.size() != columns) {
        throw new Fault(
            "row " + row + " has " + cells.size() + " cells, and not " + columns,
            "give all the rows of a grid the same length");
      }
      for (int column = 0; column < columns; column++) {
        grid.set(column, row, cells.get(column));
      }
    }
    return grid.snapshot();
  }

  public int columns() {
    return contents.columns();
  }

  public int rows() {
    return contents.rows();
  }

  public List<Object> row(int row) {
    List<Object> cells = new ArrayList<>(columns());
    for (int column = 0; column < columns(); column++) {
      cells.add(cell(column, row));
    }
    return cells;
  }

  public List<List<Object>> toRows() {
    List<List<Object>> all = new ArrayList<>();
    for (int row = 0; row < rows(); row++) {
      all.add(row(row));
    }
    return all;
  }

  private Object cell(int column, int row) {
    return Objects.requireNonNull(contents.get(column, row));
  }

  @Override
  List<ChunkTree> trees() {
    return List.of(contents.cells);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GridValue && contents.holds(other);
  }

  @Override
  public int hashCode() {
    return (int) contents.hash;
  }

  @Override
  public String toString() {
    return toRows().toString();
  }

  static Kind newKind() {
    return new GridKind();
  }

  private static final class GridKind extends ContainerKind {
    GridKind() {
      super("a grid", "grids", Grid.class, "write it row by row, as in [[0, 1], [1, 0]]");
    }

    @Override
    public String noun() {
      return "grid";
    }

    @Override
    public String howToRead() {
      return "Cell(grid, 0, 0) reads one cell, Set cell (0, 0) in ... to ... changes one, Fill ... with 0 changes all, and Columns and Rows give its size";
    }

    @Override
    public String howToDeclare() {
      return "a value is a grid if it is declared as [[]]; Fill ... with 0 sets all its cells";
    }

    @Override
    public boolean includes(Object plain) {
      return plain instanceof GridValue;
    }

    @Override
    Grid stored(Object plain) {
      return ((GridValue) plain).contents.copy();
    }

    @Override
    public long hash(Object plain) {
      GridValue grid = (GridValue) plain;
      return grid.columns() == 0 && grid.rows() == 0
          ? 0
          : Hashing.mix(Hashing.mix(grid.columns(), grid.rows()), grid.contents.hash);
    }

    @Override
    public long bytes(Object plain) {
      return ((GridValue) plain).bytes();
    }

    @Override
    Codec<Object> codec() {
      return Codecs.fields(
          f ->
              GridValue.of(
                  f.get(Codecs.INT, plain -> ((GridValue) plain).columns()),
                  f.get(
                      Codecs.listOf(Codecs.listOf(codecOfAny())),
                      plain -> ((GridValue) plain).toRows())));
    }

    @Override
    void print(Object plain, Notation notation, Consumer<String> out) {
      GridValue grid = (GridValue) plain;
      if (grid.rows() == 0) {
        out.accept("[[]]");
        return;
      }
      notation.printItems(
          "[",
          grid.rows(),
          row ->
              notation.printItems(
                  "[",
                  grid.columns(),
                  column -> notation.print(grid.cell(column, row), out),
                  "]",
                  out),
          "]",
          out);
    }
  }
}
