package fastloop.world;

import fastloop.geometry.ShapeCache;

/** What the instances of one object share in one world. */
final class Species {
  final Blueprint.ObjectType type;
  final ShapeCache shapes;
  final SpatialIndex index = new SpatialIndex();

  /** The object's own population, then its qualifiers'. */
  final Population[] populations;

  Species[] parts = {};

  Species(Blueprint.ObjectType type, ShapeCache shapes, Population[] populations) {
    this.type = type;
    this.shapes = shapes;
    this.populations = populations;
  }
}
