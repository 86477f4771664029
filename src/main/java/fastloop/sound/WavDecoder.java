package fastloop.sound;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;

/** Decodes a WAV file with Java's own readers. */
final class WavDecoder implements Decoder {
  private static final int SAMPLES_AT_A_TIME = 4096;
  private static final int LARGEST_FRAME = 1024;

  /** A program that writes to a pipe cannot know the length, and claims about 2 or 4 GB. */
  private static final long UNKNOWN_LENGTH = 0x7F00_0000;

  private final AudioInputStream floats;
  private final ByteBuffer bytes =
      ByteBuffer.allocate(SAMPLES_AT_A_TIME * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
  private final ShortBuffer samples = ShortBuffer.allocate(SAMPLES_AT_A_TIME);

  private WavDecoder(AudioInputStream in) throws IOException {
    float rate = in.getFormat().getSampleRate();
    int channels = in.getFormat().getChannels();
    AudioFormat wanted =
        new AudioFormat(Encoding.PCM_FLOAT, rate, 32, channels, 4 * channels, rate, false);
    if (!AudioSystem.isConversionSupported(wanted, in.getFormat())) {
      in.close();
      throw compressed();
    }
    floats = AudioSystem.getAudioInputStream(wanted, in);
  }

  static Track scan(Path file) throws IOException {
    try (AudioInputStream in = open(file)) {
      AudioFormat format = in.getFormat();
      // Java would give no bytes, for ever, of a frame that is larger than its buffer.
      if (format.getFrameSize() > LARGEST_FRAME) {
        throw Unplayable.damaged();
      }
      long claimed = in.getFrameLength() * format.getFrameSize();
      long found = in.transferTo(OutputStream.nullOutputStream());
      if (found < claimed && claimed < UNKNOWN_LENGTH) {
        throw Unplayable.damaged();
      }
      return new Track(
          (int) format.getSampleRate(),
          format.getChannels(),
          found / format.getFrameSize(),
          () -> new WavDecoder(open(file)));
    }
  }

  private static AudioInputStream open(Path file) throws IOException {
    InputStream in = new BufferedInputStream(Files.newInputStream(file));
    try {
      return AudioSystem.getAudioInputStream(in);
    } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
      in.close();
      throw compressed();
    }
  }

  private static Unplayable compressed() {
    return new Unplayable("is a WAV file that is compressed or damaged");
  }

  @Override
  public @Nullable ShortBuffer next() throws IOException {
    int count = floats.read(bytes.array());
    if (count <= 0) {
      return null;
    }
    FloatBuffer read = bytes.asFloatBuffer().limit(count / Float.BYTES);
    samples.clear();
    while (read.hasRemaining()) {
      samples.put(Decoder.quantise(read.get()));
    }
    return samples.flip();
  }

  @Override
  public void close() throws IOException {
    floats.close();
  }
}
