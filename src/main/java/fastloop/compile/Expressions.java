package fastloop.compile;

import fastloop.ir.Op;
import fastloop.script.Expr;
import fastloop.script.Kind;
import fastloop.script.Script;
import fastloop.script.Selector;
import fastloop.script.Variable;
import fastloop.vocabulary.Form;
import fastloop.world.Memory;
import fastloop.world.World;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lowers expressions, for one combination of instances. */
final class Expressions {
  private final Script script;
  private final Selections selections;
  private final Combination combination;
  private final Block block;

  Expressions(Script script, Selections selections, Combination combination, Block block) {
    this.script = script;
    this.selections = selections;
    this.combination = combination;
    this.block = block;
  }

  Op lower(Expr expr) {
    if (expr instanceof Expr.Constant constant) {
      return new Op.Constant(constant.value(), constant.type());
    } else if (expr instanceof Expr.Read read) {
      return read(read);
    } else if (expr instanceof Expr.Picked picked) {
      return combination.instance(picked.selector());
    } else if (expr instanceof Expr.Whole whole) {
      return block.population(whole.selector());
    } else if (expr instanceof Expr.Handle handle) {
      return handle(handle, block);
    }
    Expr.Call call = (Expr.Call) expr;
    if (call.form() == Form.COUNT_PICKED) {
      return countPicked(((Expr.Whole) call.arguments().get(0)).selector());
    }
    List<Op> arguments = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      arguments.add(lower(argument));
    }
    return new Op.Invoke(call.declaration().method(), arguments);
  }

  /** The world has an accessor named after each type of handle. */
  static Op handle(Expr.Handle handle, Block block) {
    if (handle.type() == World.class) {
      return block.world;
    }
    Class<?> type = Memory.class.isAssignableFrom(handle.type()) ? Memory.class : handle.type();
    return block.world.call(type.getSimpleName().toLowerCase(Locale.ROOT), Op.of(handle.number()));
  }

  private Op read(Expr.Read read) {
    if (read.variable() instanceof Variable.BuiltIn builtIn) {
      return new Op.Invoke(builtIn.declaration().method(), List.of(holder(read)));
    }
    return holder(read).call(read.variable().kind() == Kind.TEXT ? "text" : "number", slot(read));
  }

  Op store(Expr.Read target, Op value) {
    if (target.variable() instanceof Variable.BuiltIn builtIn) {
      Method setter = builtIn.declaration().setter().orElseThrow();
      return new Op.Invoke(setter, List.of(holder(target), value));
    }
    String setter = target.variable().kind() == Kind.TEXT ? "setText" : "setNumber";
    return holder(target).call(setter, slot(target), value);
  }

  private Op holder(Expr.Read read) {
    return read.owner() == null ? block.world : combination.instance(read.owner());
  }

  private Op slot(Expr.Read read) {
    return Op.of(script.slot(read.variable()));
  }

  private Op countPicked(Selector selector) {
    Binding binding = selections.of(selector, block);
    if (binding instanceof Binding.One one) {
      return new Op.Choice(one.instance(selector).call("isPresent"), number(1), number(0));
    }
    Op table = ((Binding.Many) binding).table();
    return block.world.call("picking").call("count", table, Op.of(binding.indexOf(selector)));
  }

  static Op number(double number) {
    return new Op.Constant(number, double.class);
  }

  /** Whether it can be worked out more or less often than is written, with nobody the wiser. */
  static boolean isHarmless(Expr expr) {
    if (!(expr instanceof Expr.Call call)) {
      return true;
    }
    // Making text can fail, on a number that is not finite or on the limit of its length.
    return !call.declaration().leavesATrace()
        && call.type() != String.class
        && call.arguments().stream().allMatch(Expressions::isHarmless);
  }
}
