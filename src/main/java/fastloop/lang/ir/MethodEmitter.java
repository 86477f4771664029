package fastloop.lang.ir;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes one procedure as a static method. */
final class MethodEmitter {
  /** A class file holds a text of up to 65,535 bytes, and a char takes up to three. */
  private static final int LONGEST_LITERAL = 65_535 / 3;

  private final ClassEmitter classEmitter;
  private final MethodVisitor out;
  private final Map<Op.Local, Integer> slots = new HashMap<>();
  private final Map<Integer, Integer> guesses = new HashMap<>();
  private int nextSlot;

  MethodEmitter(ClassEmitter classEmitter, MethodVisitor out) {
    this.classEmitter = classEmitter;
    this.out = out;
  }

  void emit(Linkage linkage) {
    Procedure procedure = linkage.procedure();
    out.visitCode();
    if (linkage.isPacked()) {
      unpack(procedure.parameters());
    } else {
      procedure.parameters().forEach(this::allocate);
    }
    List<Statement> body = procedure.body();
    startGuesses(body);
    if (procedure.result() == void.class) {
      block(body);
    } else {
      body.subList(0, body.size() - 1).forEach(this::statement);
      pushAs(procedure.result(), ((Statement.Do) body.get(body.size() - 1)).op());
    }
    out.visitInsn(Type.getType(procedure.result()).getOpcode(Opcodes.IRETURN));
    out.visitMaxs(0, 0);
    out.visitEnd();
  }

  private void startGuesses(List<Statement> block) {
    for (Statement statement : block) {
      statement.operations().forEach(this::startGuesses);
      startGuesses(statement.body());
    }
  }

  private void startGuesses(Op op) {
    if (op instanceof Op.Guess guess && !guesses.containsKey(guess.number())) {
      guesses.put(guess.number(), nextSlot);
      pushInt(0);
      out.visitVarInsn(Opcodes.ISTORE, nextSlot++);
    }
    op.operands().forEach(this::startGuesses);
  }

  private void block(List<Statement> block) {
    int firstSlot = nextSlot;
    block.forEach(this::statement);
    nextSlot = firstSlot;
  }

  private void statement(Statement statement) {
    if (statement instanceof Statement.Let let) {
      pushAs(let.local().type(), let.value());
      store(let.local());
    } else if (statement instanceof Statement.Do effect) {
      push(effect.op());
      int size = Type.getType(effect.op().type()).getSize();
      if (size > 0) {
        out.visitInsn(size == 1 ? Opcodes.POP : Opcodes.POP2);
      }
    } else if (statement instanceof Statement.If branch) {
      Label end = new Label();
      jumpIf(false, branch.test(), end);
      block(branch.body());
      out.visitLabel(end);
    } else if (statement instanceof Statement.For loop) {
      loop(loop);
    } else if (statement instanceof Statement.Mark mark) {
      Label here = new Label();
      out.visitLabel(here);
      out.visitLineNumber(classEmitter.lineFor(mark), here);
      // Of two lines at one instruction, a stack trace would give the first.
      out.visitInsn(Opcodes.NOP);
    } else {
      throw new IllegalArgumentException("no bytecode for " + statement);
    }
  }

  private void loop(Statement.For loop) {
    Op.Local limit = new Op.Local("limit", int.class);
    push(loop.limit());
    store(limit);
    pushInt(0);
    store(loop.index());
    Label top = new Label();
    Label end = new Label();
    out.visitLabel(top);
    push(loop.index());
    push(limit);
    out.visitJumpInsn(Opcodes.IF_ICMPGE, end);
    jumpIf(false, loop.guard(), end);
    block(loop.body());
    out.visitIincInsn(slot(loop.index()), loop.step());
    out.visitJumpInsn(Opcodes.GOTO, top);
    out.visitLabel(end);
  }

  /** Jumps if a test gives the expected answer, and otherwise goes on. */
  private void jumpIf(boolean expected, Op test, Label target) {
    if (test.is(!expected)) {
      return;
    }
    if (test instanceof Op.Choice choice && choice.ifFalse().is(expected)) {
      jumpIf(false, choice.test(), target);
      jumpIf(expected, choice.ifTrue(), target);
    } else if (test instanceof Op.Choice choice && choice.ifTrue().is(expected)) {
      jumpIf(true, choice.test(), target);
      jumpIf(expected, choice.ifFalse(), target);
    } else {
      push(test);
      out.visitJumpInsn(expected ? Opcodes.IFNE : Opcodes.IFEQ, target);
    }
  }

  private void push(Op op) {
    if (op instanceof Op.Local local) {
      out.visitVarInsn(Type.getType(local.type()).getOpcode(Opcodes.ILOAD), slot(local));
    } else if (op instanceof Op.Constant constant) {
      pushConstant(constant);
    } else if (op instanceof Op.Invoke invoke) {
      invoke(invoke.method(), invoke.arguments());
    } else if (op instanceof Op.Run run) {
      run(classEmitter.linkage(run.procedure()), run.arguments());
    } else if (op instanceof Op.Guess guess) {
      out.visitVarInsn(Opcodes.ILOAD, Objects.requireNonNull(guesses.get(guess.number())));
    } else if (op instanceof Op.NewGuess guess) {
      push(guess.value());
      // A piece that was cut from the loop may never read the guess.
      Integer slot = guesses.get(guess.number());
      if (slot != null) {
        out.visitInsn(Opcodes.DUP);
        out.visitVarInsn(Opcodes.ISTORE, slot);
      }
    } else if (op instanceof Op.Choice choice) {
      Label otherwise = new Label();
      Label end = new Label();
      jumpIf(false, choice.test(), otherwise);
      push(choice.ifTrue());
      out.visitJumpInsn(Opcodes.GOTO, end);
      out.visitLabel(otherwise);
      pushAs(choice.type(), choice.ifFalse());
      out.visitLabel(end);
    } else {
      throw new IllegalArgumentException("no bytecode for " + op);
    }
  }

  private void pushAs(Class<?> wanted, Op op) {
    push(op);
    if (!wanted.isAssignableFrom(op.type())) {
      out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(wanted));
    }
  }

  /** Whether a class file can hold the constant. */
  static boolean isLiteral(Op.Constant constant) {
    Object value = constant.value();
    return constant.type().isPrimitive()
        || value instanceof Boolean
        || value instanceof Enum
        || (value instanceof String text && text.length() <= LONGEST_LITERAL);
  }

  private void pushConstant(Op.Constant constant) {
    Object value = constant.value();
    if (!isLiteral(constant)) {
      classEmitter.pushFromTable(out, constant);
    } else if (value instanceof Boolean truth) {
      pushInt(truth ? 1 : 0);
    } else if (constant.type() == int.class) {
      pushInt((Integer) value);
    } else if (value instanceof Enum<?> choice) {
      Type type = Type.getType(choice.getDeclaringClass());
      out.visitFieldInsn(
          Opcodes.GETSTATIC, type.getInternalName(), choice.name(), type.getDescriptor());
    } else {
      out.visitLdcInsn(value);
    }
  }

  private void pushInt(int number) {
    if (number >= -1 && number <= 5) {
      out.visitInsn(Opcodes.ICONST_0 + number);
    } else if (number == (short) number) {
      out.visitIntInsn(Opcodes.SIPUSH, number);
    } else {
      out.visitLdcInsn(number);
    }
  }

  private void invoke(Method method, List<Op> arguments) {
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    Class<?> owner = method.getDeclaringClass();
    for (int i = 0; i < arguments.size(); i++) {
      int parameter = isStatic ? i : i - 1;
      pushAs(parameter < 0 ? owner : method.getParameterTypes()[parameter], arguments.get(i));
    }
    out.visitMethodInsn(
        isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
        Type.getInternalName(owner),
        method.getName(),
        Type.getMethodDescriptor(method),
        owner.isInterface());
  }

  private void run(Linkage callee, List<Op> arguments) {
    if (callee.isPacked()) {
      pack(arguments);
    } else {
      for (int i = 0; i < arguments.size(); i++) {
        pushAs(callee.procedure().parameters().get(i).type(), arguments.get(i));
      }
    }
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, callee.owner(), callee.name(), callee.descriptor(), false);
  }

  private void pack(List<Op> arguments) {
    pushInt(arguments.size());
    out.visitTypeInsn(Opcodes.ANEWARRAY, Type.getInternalName(Object.class));
    for (int i = 0; i < arguments.size(); i++) {
      out.visitInsn(Opcodes.DUP);
      pushInt(i);
      push(arguments.get(i));
      Class<?> type = arguments.get(i).type();
      if (type.isPrimitive()) {
        String valueOf = Type.getMethodDescriptor(boxed(type), Type.getType(type));
        out.visitMethodInsn(
            Opcodes.INVOKESTATIC, boxed(type).getInternalName(), "valueOf", valueOf, false);
      }
      out.visitInsn(Opcodes.AASTORE);
    }
  }

  private void unpack(List<Op.Local> parameters) {
    nextSlot = 1;
    for (int i = 0; i < parameters.size(); i++) {
      out.visitVarInsn(Opcodes.ALOAD, 0);
      pushInt(i);
      out.visitInsn(Opcodes.AALOAD);
      unbox(out, parameters.get(i).type());
      store(parameters.get(i));
    }
  }

  /** Turns the object on the stack into a value of a type. */
  static void unbox(MethodVisitor out, Class<?> type) {
    String box = boxed(type).getInternalName();
    out.visitTypeInsn(Opcodes.CHECKCAST, box);
    if (type.isPrimitive()) {
      String getter = Type.getMethodDescriptor(Type.getType(type));
      out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, box, type.getName() + "Value", getter, false);
    }
  }

  private static Type boxed(Class<?> type) {
    return Type.getType(MethodType.methodType(type).wrap().returnType());
  }

  private void store(Op.Local local) {
    allocate(local);
    out.visitVarInsn(Type.getType(local.type()).getOpcode(Opcodes.ISTORE), slot(local));
  }

  private void allocate(Op.Local local) {
    slots.put(local, nextSlot);
    nextSlot += Type.getType(local.type()).getSize();
  }

  private int slot(Op.Local local) {
    return Objects.requireNonNull(slots.get(local), local.name());
  }
}
