package fastloop.runtime.world;

import fastloop.runtime.display.InitialAppearance;
import fastloop.runtime.display.ObjectGraphics;
import fastloop.runtime.display.ViewSettings;
import fastloop.runtime.geometry.Backdrop;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.geometry.Terrain;
import fastloop.runtime.value.ValueSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that a world starts from. It never changes, so any number of worlds can share one.
 *
 * @param objects their populations are numbered from 0 in this order, and the qualifiers' after
 * @param loops the names of the loops, functions and signals
 */
public record Blueprint(
    double rate,
    int width,
    int height,
    ViewSettings view,
    ValueSet globals,
    List<ObjectType> objects,
    List<String> qualifiers,
    List<Backdrop> backdrops,
    Map<Surface, Terrain> terrains,
    List<Placed> instances,
    List<String> loops,
    List<GroupType> groups,
    List<String> timers,
    NameKeys keys,
    int players,
    List<MemoryKind> memories) {

  /** The objects' and then the qualifiers'. */
  public List<String> populationNames() {
    return Stream.concat(objects.stream().map(ObjectType::name), qualifiers.stream()).toList();
  }

  /** A group of events. */
  public record GroupType(String name, boolean startsActive) {}

  /**
   * An object; its qualifiers are given by the numbers of their populations.
   *
   * @param keepsCreation whether a sentence asks where its instances were created
   */
  public record ObjectType(
      String name,
      ObjectGraphics graphics,
      Surface surface,
      boolean keepsCreation,
      Start start,
      List<Integer> qualifiers,
      List<Part> parts) {}

  /** The object of a part, and where among its parts an owner keeps it. Indexes rise. */
  public record Part(int object, int index) {}

  /** What an instance starts with. */
  public record Start(
      ValueSet values, double angle, double xScale, double yScale, InitialAppearance appearance) {}

  /** An instance that the frame starts with. */
  public record Placed(int object, double x, double y, Start start) {
    boolean isAt(double otherX, double otherY) {
      return Double.compare(x, otherX) == 0 && Double.compare(y, otherY) == 0;
    }
  }
}
