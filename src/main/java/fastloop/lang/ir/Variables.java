package fastloop.lang.ir;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The variables of a stretch of code. */
final class Variables {
  private final Set<Op.Local> used = new LinkedHashSet<>();
  private final Set<Op.Local> defined = new HashSet<>();

  private Variables() {}

  /** The variables that the code uses but does not define, in the order of their first use. */
  static List<Op.Local> freeIn(List<Statement> code) {
    Variables found = new Variables();
    found.block(code);
    found.used.removeAll(found.defined);
    return List.copyOf(found.used);
  }

  private void block(List<Statement> block) {
    for (Statement statement : block) {
      statement.defined().ifPresent(defined::add);
      statement.operations().forEach(this::op);
      block(statement.body());
    }
  }

  private void op(Op op) {
    if (op instanceof Op.Local local) {
      used.add(local);
    }
    for (Op operand : op.operands()) {
      op(operand);
    }
  }
}
