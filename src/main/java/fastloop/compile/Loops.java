package fastloop.compile;

import fastloop.ir.Op;
import fastloop.ir.Procedure;
import fastloop.script.Action;
import fastloop.script.Event;
import fastloop.script.Selector;
import fastloop.world.Instance;
import fastloop.world.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lowers {@code Start loop}. A loop gets a procedure for each shape of the selections that it is
 * started with, so that a lone instance travels as a parameter and not in a table.
 */
final class Loops {
  /** Loops that start each other could otherwise need a version for every subset of the objects. */
  private static final int MOST_VERSIONS = 8;

  private enum Shape {
    ALL,
    ONE,
    LIST
  }

  private final Lowering lowering;
  private final Map<Integer, Map<List<Shape>, Procedure>> versions = new HashMap<>();

  Loops(Lowering lowering) {
    this.lowering = lowering;
  }

  void start(Action action, Selections selections, Block block) {
    int loop = action.call().loop();
    List<Selector> columns = lowering.needs.ofLoop(loop).columns();
    List<Binding> named = selections.of(action.named(), block);
    Map<Selector, Binding> sameForAllRuns = new HashMap<>();
    for (Selector column : columns) {
      if (!selections.isAll(column) && !named.contains(selections.of(column, block))) {
        sameForAllRuns.put(column, selection(column, selections, block));
      }
    }
    new Runs(action.named(), selections, false, block)
        .sort(block)
        .each(
            block,
            (run, body) -> {
              Expressions expressions =
                  new Expressions(lowering.script, selections, run.combination, body);
              Op count = body.let("count", expressions.lower(action.call()));
              Selections cut = run.cut(body);
              List<Optional<Binding>> inherited = new ArrayList<>();
              for (Selector column : columns) {
                if (run.combination.has(column)) {
                  inherited.add(Optional.of(one(column, run.combination.inColumn(column))));
                } else if (sameForAllRuns.containsKey(column) || cut.isAll(column)) {
                  inherited.add(Optional.ofNullable(sameForAllRuns.get(column)));
                } else {
                  inherited.add(Optional.of(selection(column, cut, body)));
                }
              }
              call(loop, count, inherited, body);
            });
  }

  private static Binding one(Selector column, Op instance) {
    return new Binding.One(List.of(column), List.of(instance));
  }

  /** What stands in a column, as a table of its own. */
  private static Binding selection(Selector column, Selections selections, Block block) {
    Binding binding = selections.of(column, block);
    if (binding instanceof Binding.One one) {
      return one(column, one.instance(column));
    }
    Binding.Many many = (Binding.Many) binding;
    return many.isList()
        ? many
        : new Binding.Many(
            List.of(column),
            block.picking("selection", many.table(), Op.of(many.indexOf(column))),
            true);
  }

  private void call(int loop, Op count, List<Optional<Binding>> inherited, Block block) {
    List<Selector> columns = lowering.needs.ofLoop(loop).columns();
    Map<List<Shape>, Procedure> known = versions.computeIfAbsent(loop, unused -> new HashMap<>());
    List<Shape> shapes = inherited.stream().map(Loops::shape).toList();
    if (!known.containsKey(shapes) && known.size() >= MOST_VERSIONS) {
      shapes = Collections.nCopies(columns.size(), Shape.LIST);
    }
    List<Op> arguments = new ArrayList<>(List.of(block.world, count));
    for (int i = 0; i < columns.size(); i++) {
      Binding binding = inherited.get(i).orElse(Selections.ALL.of(columns.get(i), block));
      if (shapes.get(i) == Shape.ONE) {
        arguments.add(((Binding.One) binding).instances().get(0));
      } else if (shapes.get(i) == Shape.LIST) {
        arguments.add(binding.asTable(block).table());
      }
    }
    block.run(new Op.Run(known.computeIfAbsent(shapes, it -> version(loop, it)), arguments));
  }

  private static Shape shape(Optional<Binding> binding) {
    return binding.map(it -> it instanceof Binding.One ? Shape.ONE : Shape.LIST).orElse(Shape.ALL);
  }

  private Procedure version(int loop, List<Shape> shapes) {
    Op.Local count = new Op.Local("count", int.class);
    List<Op.Local> parameters = new ArrayList<>(List.of(count));
    List<Selector> columns = lowering.needs.ofLoop(loop).columns();
    Selections selections = Selections.ALL;
    for (int i = 0; i < columns.size(); i++) {
      Selector column = columns.get(i);
      if (shapes.get(i) != Shape.ALL) {
        boolean isOne = shapes.get(i) == Shape.ONE;
        Op.Local parameter = new Op.Local(column.name(), isOne ? Instance.class : Table.class);
        parameters.add(parameter);
        selections =
            selections.with(
                isOne
                    ? one(column, parameter)
                    : new Binding.Many(List.of(column), parameter, true));
      }
    }
    Selections inherited = selections;
    return lowering.procedure("loop", parameters, block -> iterate(loop, count, inherited, block));
  }

  private void iterate(int number, Op count, Selections selections, Block block) {
    Op loop = block.let("loop", block.world.call("loop", Op.of(number)));
    Op outer = block.let("outer", loop.call("begin"));
    block.count(
        count,
        1,
        index -> loop.call("advance", index),
        (index, body) -> {
          for (Event handler : lowering.needs.handlers(number)) {
            lowering.events.lower(handler, selections, body);
          }
        });
    block.run(loop.call("end", outer));
  }
}
