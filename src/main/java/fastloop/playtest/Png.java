package fastloop.playtest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import fastloop.geometry.Picture;
import fastloop.source.FileFinder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** PNG files with a mark, by which a test tells the pictures that it made from a game's art. */
final class Png {
  private static final String METADATA = "javax_imageio_png_1.0";
  private static final String KEYWORD = "Software";
  private static final String MARK = "fastloop test";

  /** The mark stands before the pixels, right after the file's header. */
  private static final int HEAD_BYTES = 256;

  private Png() {}

  static byte[] encode(Picture picture) {
    BufferedImage image =
        new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        image.setRGB(x, y, picture.pixel(x, y));
      }
    }
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
      metadata.mergeTree(METADATA, mark());
      writer.setOutput(out);
      writer.write(new IIOImage(image, null, metadata));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  private static IIOMetadataNode mark() {
    IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
    entry.setAttribute("keyword", KEYWORD);
    entry.setAttribute("value", MARK);
    IIOMetadataNode root = new IIOMetadataNode(METADATA);
    root.appendChild(new IIOMetadataNode("tEXt")).appendChild(entry);
    return root;
  }

  static boolean isMarked(Path file) {
    try (InputStream in = FileFinder.open(file)) {
      return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1).contains(KEYWORD + '\0' + MARK);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
