package fastloop.lang.tiled;

import fastloop.lang.source.Place;
import fastloop.runtime.geometry.Area;
import fastloop.runtime.geometry.Picture;
import fastloop.runtime.geometry.TileCatalogue;
import java.util.Optional;

/** A tile of a tileset as a map uses it; the diagonal flip comes before the other two. */
record TileRef(Tileset tileset, int id, boolean flipsX, boolean flipsY, boolean flipsDiagonally) {
  Optional<Element> described() {
    return tileset.described(id);
  }

  /** The flips in the form of a {@link TileCatalogue}. */
  int flips() {
    return (flipsX ? TileCatalogue.FLIPS_X : 0)
        | (flipsY ? TileCatalogue.FLIPS_Y : 0)
        | (flipsDiagonally ? TileCatalogue.FLIPS_DIAGONALLY : 0);
  }

  /** The upright box moved by the tileset's offset, which no flip changes. */
  Area flippedIn(TileMaker.Box box, Place place) {
    Picture picture = tileset.look(id, place).picture();
    Point middle =
        into(picture, box.width(), box.height())
            .within(box.corner())
            .apply(picture.width() / 2.0, picture.height() / 2.0);
    int left = MapLimits.pixel(middle.x() - box.width() / 2, place);
    int top = MapLimits.pixel(middle.y() - box.height() / 2, place);
    return new Area(left, top, left + (int) box.width(), top + (int) box.height());
  }

  /** From a picture's pixels to a box of that size, whose top left corner is (0, 0). */
  Transform into(Picture picture, double width, double height) {
    double xScale = width / picture.width();
    double yScale = height / picture.height();
    if (tileset.keepsProportions()) {
      xScale = Math.min(xScale, yScale);
      yScale = xScale;
    }
    // A tile that lies on its side keeps the box's bottom left corner.
    double shift = flipsDiagonally ? (height - width) / 2 : 0;
    boolean mirrorsX = flipsDiagonally ? flipsY : flipsX;
    boolean mirrorsY = flipsDiagonally ? !flipsX : flipsY;
    return new Transform(
            width / 2 + tileset.offset().x() * xScale + shift,
            height / 2 + tileset.offset().y() * yScale + shift,
            flipsDiagonally ? 90 : 0,
            mirrorsX ? -xScale : xScale,
            mirrorsY ? -yScale : yScale)
        .from(-picture.width() / 2.0, -picture.height() / 2.0);
  }
}
