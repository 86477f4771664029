package fastloop.sound;

import com.github.trilarion.sound.vorbis.jcraft.jogg.Packet;
import com.github.trilarion.sound.vorbis.jcraft.jogg.Page;
import com.github.trilarion.sound.vorbis.jcraft.jogg.StreamState;
import com.github.trilarion.sound.vorbis.jcraft.jogg.SyncState;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The packets of an Ogg file, each page of which is checked against its checksum. */
final class OggPackets implements Closeable {
  private static final int BYTES_AT_A_TIME = 8192;

  private final InputStream in;
  private final SyncState pages = new SyncState();
  private final StreamState stream = new StreamState();
  private final Page page = new Page();
  private boolean begun;
  private boolean ended;
  private long position;

  OggPackets(Path file) throws IOException {
    in = Files.newInputStream(file);
  }

  /** Fills in the next packet. False after the last. */
  boolean next(Packet packet) throws IOException {
    int found;
    while ((found = stream.packetout(packet)) == 0) {
      if (!nextPage()) {
        return false;
      }
    }
    if (found < 0) {
      throw Unplayable.damaged();
    }
    return true;
  }

  /** The frames up to the end of the latest page, by that page's own count. */
  long position() {
    return position;
  }

  private boolean nextPage() throws IOException {
    int found;
    while ((found = pages.pageout(page)) == 0) {
      int at = pages.buffer(BYTES_AT_A_TIME);
      int count = in.read(pages.data, at, BYTES_AT_A_TIME);
      if (count < 0) {
        break;
      }
      pages.wrote(count);
    }
    if (found <= 0) {
      // What follows the last page is a tag or padding. Some encoders do not mark that page.
      if (ended || (found == 0 && pages.getDataOffset() == pages.getBufferOffset())) {
        return false;
      }
      throw Unplayable.damaged();
    }
    if (!begun) {
      stream.init(page.serialno());
      begun = true;
    } else if (page.bos() != 0) {
      throw new Unplayable("holds several streams, not one sound");
    }
    if (stream.pagein(page) < 0) {
      throw Unplayable.damaged();
    }
    ended = page.eos() != 0;
    position = Math.max(position, page.granulepos());
    return true;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
