package fastloop.lang.ir;

import fastloop.lang.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A procedure taken apart into its shape, its constants, its places and its callees. */
final class ProcedureShape {
  /** Equal for procedures that differ only in constants and places. */
  final List<Object> shape = new ArrayList<>();

  final List<Op.Constant> constants = new ArrayList<>();
  final List<Place> places = new ArrayList<>();
  final List<Procedure> callees = new ArrayList<>();
  final Procedure procedure;
  private final Function<Procedure, Object> calleeInShape;
  private final Map<Op.Local, Integer> locals = new HashMap<>();

  /** The function gives as much of a callee as belongs to the shape. */
  ProcedureShape(Procedure procedure, Function<Procedure, Object> calleeInShape) {
    this.calleeInShape = calleeInShape;
    this.procedure = procedure;
    shape.add(procedure.result());
    procedure.parameters().forEach(this::op);
    block(procedure.body());
  }

  /** Truth values steer the emitter, so they belong to the shape. */
  static boolean mayVary(Op op) {
    return op instanceof Op.Constant && op.type() != boolean.class;
  }

  private void block(List<Statement> block) {
    shape.add(block.size());
    for (Statement statement : block) {
      shape.add(statement.getClass());
      if (statement instanceof Statement.For loop) {
        shape.add(loop.step());
      } else if (statement instanceof Statement.At at) {
        places.add(at.place());
      }
      statement.defined().ifPresent(this::op);
      statement.operations().forEach(this::op);
      block(statement.body());
    }
  }

  private void op(Op op) {
    shape.add(op.type());
    if (mayVary(op)) {
      constants.add((Op.Constant) op);
      shape.add(Op.Constant.class);
    } else if (op instanceof Op.Local local) {
      shape.add(locals.computeIfAbsent(local, unused -> locals.size()));
    } else if (op instanceof Op.Invoke invoke) {
      shape.add(invoke.method());
    } else if (op instanceof Op.Run run) {
      callees.add(run.procedure());
      shape.add(calleeInShape.apply(run.procedure()));
    } else if (op instanceof Op.NewGuess guess) {
      shape.add(List.of(Op.NewGuess.class, guess.number()));
    } else {
      shape.add(op instanceof Op.Choice ? Op.Choice.class : op);
    }
    op.operands().forEach(this::op);
  }
}
