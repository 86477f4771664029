package fastloop.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.Callable;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The work of a speaker's thread: keeps a sound card's short buffer full from a mixer. */
final class Feed implements Runnable {
  private static final AudioFormat FORMAT =
      new AudioFormat(Mixer.RATE, 16, 2, /* signed= */ true, /* bigEndian= */ false);

  /** 46 ms: soon enough for a jump to sound at once, and long enough to outlast a collection. */
  private static final int BUFFERED_FRAMES = 2048;

  private final Speaker speaker;
  private final Callable<SourceDataLine> card;
  private final short[] block = new short[2 * Mixer.BLOCK];
  private final ByteBuffer bytes =
      ByteBuffer.allocate(Short.BYTES * block.length).order(ByteOrder.LITTLE_ENDIAN);

  Feed(Speaker speaker, Callable<SourceDataLine> card) {
    this.speaker = speaker;
    this.card = card;
  }

  static SourceDataLine systemLine() throws LineUnavailableException {
    return AudioSystem.getSourceDataLine(FORMAT);
  }

  @Override
  public void run() {
    try (SourceDataLine line = card.call();
        Mixer mixer = new Mixer()) {
      line.open(FORMAT, BUFFERED_FRAMES * FORMAT.getFrameSize());
      line.start();
      while (!speaker.isClosed()) {
        mixer.setHushed(speaker.isHushed());
        speaker.take().forEach(mixer::apply);
        if (!write(mixer, line)) {
          return;
        }
      }
      mixer.apply(Cue.of(Cue.Kind.STOP_SAMPLES, null));
      mixer.apply(Cue.of(Cue.Kind.STOP_MUSIC, null));
      write(mixer, line);
      line.drain();
    } catch (Exception | LinkageError noCard) {
      // It is missing, busy or unplugged, or Java's native library for it is. The game goes on.
    }
  }

  /** Waits for room in the line. False if the line has stopped taking samples. */
  private boolean write(Mixer mixer, SourceDataLine line) {
    mixer.mix(block);
    bytes.asShortBuffer().put(block);
    return line.write(bytes.array(), 0, bytes.capacity()) == bytes.capacity();
  }
}
