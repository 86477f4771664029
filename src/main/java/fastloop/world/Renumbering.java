package fastloop.world;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * Leads from the numbers of one program to those of another, or to {@link Pairing#NONE}.
 *
 * @param loops for a continuation of the other program, the loops whose indexes it keeps
 */
public record Renumbering(
    IntUnaryOperator memories, IntUnaryOperator continuations, IntFunction<int[]> loops) {}
