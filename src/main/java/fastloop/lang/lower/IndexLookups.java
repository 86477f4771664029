package fastloop.lang.lower;

import fastloop.lang.ir.Op;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Selector;
import fastloop.lang.vocabulary.Slot;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.world.HashJoin;
import fastloop.runtime.world.Intrinsics;
import java.util.List;
import java.util.Optional;

/** Finds an {@link IndexLookup} for a condition, and writes the code that prepares it. */
final class IndexLookups {
  private final Selections selections;
  private final Expr.Call call;
  private final Binding.Many inner;
  private final List<Binding.Many> outer;

  /** The last of the tables is the one to narrow. */
  IndexLookups(Selections selections, Expr.Call call, List<Binding.Many> tables) {
    this.selections = selections;
    this.call = call;
    inner = tables.get(tables.size() - 1);
    outer = tables.subList(0, tables.size() - 1);
  }

  Optional<IndexLookup> prepare(Block block) {
    List<Expr> arguments = call.arguments();
    List<Expr> inside = arguments.stream().filter(this::namesInner).toList();
    int side = inside.size() == 1 ? arguments.indexOf(inside.get(0)) : -1;
    boolean isOfAnObject =
        side >= 0
            && (arguments.get(side) instanceof Expr.Picked || call.form() == SentenceForm.EQUALS);
    if (!isOfAnObject || !arguments.stream().allMatch(ExpressionLowering::isHarmless)) {
      return Optional.empty();
    }
    return switch (call.form()) {
      case OVERLAP, COLLISION -> Optional.of(nearby(side, block));
      case WITHIN -> Optional.of(around(side, block));
      case IS_A -> Optional.of(same(side, block));
      case EQUALS -> equal(side, block);
      default -> Optional.empty();
    };
  }

  private boolean namesInner(Expr expr) {
    return !inner.columnsOf(expr.named()).isEmpty();
  }

  private Selector object(int side) {
    return ((Expr.Picked) call.arguments().get(side)).selector();
  }

  private Op neighbours(Selector sought, Block block) {
    Op lookups = Op.of(1);
    for (Binding.Many table : outer) {
      lookups = Op.callStatic(Intrinsics.class, "product", lookups, table.table().call("rows"));
    }
    Op column = Op.of(inner.indexOf(sought));
    Op part = Op.of(sought.partIndex());
    return block.borrow(
        "neighbours",
        block
            .world
            .call("tables")
            .call("neighbours", inner.table(), column, part, block.population(sought), lookups));
  }

  private IndexLookup around(int side, Block block) {
    Op neighbours = neighbours(object(side), block);
    return (combination, body) ->
        neighbours.call(
            "around",
            combination.instance(object(2 - side)),
            new ExpressionLowering(selections, combination, body).lower(call.arguments().get(1)));
  }

  private IndexLookup nearby(int side, Block block) {
    Op neighbours = neighbours(object(side), block);
    if (call.declaration().indexOf(Slot.Kind.EXPRESSION) < 0) {
      return new Near(neighbours, object(1 - side));
    }
    return (combination, body) -> {
      Op known = combination.instance(object(1 - side));
      ExpressionLowering expressions = new ExpressionLowering(selections, combination, body);
      Op dx = expressions.lower(call.arguments().get(2));
      Op dy = expressions.lower(call.arguments().get(3));
      // The offset moves the first object, which is the same as moving the second the other way.
      return side == 1
          ? neighbours.call("nearOffset", known, dx, dy)
          : neighbours.call("nearOffset", known, opposite(dx), opposite(dy));
    };
  }

  private record Near(Op neighbours, Selector known) implements IndexLookup {
    @Override
    public Op candidates(Combination outer, Block block) {
      return neighbours.call("near", outer.instance(known));
    }

    @Override
    public Op outermost(Binding.Many table, Block block) {
      return table.width() == 1
          ? block.borrow(
              "sieved", neighbours.call("sieve", table.table(), Op.of(known.partIndex())))
          : table.table();
    }
  }

  private static Op opposite(Op number) {
    return Op.callStatic(Intrinsics.class, "negate", number);
  }

  private IndexLookup same(int side, Block block) {
    Selector sought = object(side);
    Op column = inner.indexesOf(List.of(sought));
    Op sorted = block.picking("sortedBy", inner.table(), column);
    return (combination, body) -> {
      Op known = combination.instance(object(1 - side));
      Op inColumn = sought.isPart() ? known.call("owner") : known;
      return body.picking("rowsOfSlot", sorted, column, inColumn.call("slot"));
    };
  }

  private Optional<IndexLookup> equal(int side, Block block) {
    Expr key = call.arguments().get(side);
    boolean keyIsOwn = key.named().stream().allMatch(selector -> inner.indexOf(selector) >= 0);
    if (outer.isEmpty() || !keyIsOwn) {
      return Optional.empty();
    }
    Op matches = block.borrow("matches", block.world.call("tables").call("matches", inner.table()));
    block.eachRow(
        inner.table(),
        inner.width(),
        (row, body) -> {
          Combination own = Combination.EMPTY.withRow(inner.columns(), row, key.named(), body);
          body.when(
              own.arePresent(key.named()),
              present -> present.run(matches.call("add", row.at(), hash(key, own, present))));
        });
    block.run(matches.call("link"));
    Expr probe = call.arguments().get(1 - side);
    return Optional.of((combination, body) -> matches.call("find", hash(probe, combination, body)));
  }

  private Op hash(Expr key, Combination combination, Block block) {
    Op value = new ExpressionLowering(selections, combination, block).lowerWhole(key);
    return Op.callStatic(
        HashJoin.class, key.type() == String.class ? "hashOfText" : "hashOfNumber", value);
  }
}
