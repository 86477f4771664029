package fastloop.cli;

import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** For a command that takes a replay, which names its own frame. */
final class OptionalFrame implements IModelTransformer {
  @Override
  public CommandSpec transform(CommandSpec command) {
    PositionalParamSpec frame = command.positionalParameters().get(0);
    return command
        .remove(frame)
        .addPositional(frame.toBuilder().arity("0..1").required(false).build());
  }
}
