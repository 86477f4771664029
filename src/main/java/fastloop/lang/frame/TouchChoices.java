package fastloop.lang.frame;

import fastloop.runtime.input.TickInput;
import java.util.Map;
import java.util.Set;

/**
 * What {@code touch} changes in the usual touch controls. Each input holds one control, key or
 * mouse button.
 *
 * @param isOn false for no controls at all
 * @param swipes whether swipes take the place of the direction pad
 * @param buttons false for no buttons but those in {@code added}
 * @param added the label of each button that is asked for, or "" for its usual label
 */
public record TouchChoices(
    boolean isOn,
    boolean swipes,
    boolean buttons,
    Map<TickInput, String> added,
    Set<TickInput> hidden) {}
