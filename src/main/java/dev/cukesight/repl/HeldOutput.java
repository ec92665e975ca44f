package dev.cukesight.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.device.ShutdownHook;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/**
 * Holds back what other threads print while a prompt has the terminal, and prints it afterwards.
 */
final class HeldOutput implements AutoCloseable {
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final Gate heldOut = new Gate(out);
  private final Gate heldErr = new Gate(err);

  /** A run that is stopped prints its summary from a hook of its own. */
  private final ShutdownHook atShutdown = new ShutdownHook(this::release);

  HeldOutput() {
    System.setOut(new PrintStream(heldOut, true, UTF_8));
    System.setErr(new PrintStream(heldErr, true, UTF_8));
  }

  private void release() {
    System.setOut(out);
    System.setErr(err);
    heldOut.open();
    heldErr.open();
  }

  @Override
  public void close() {
    release();
    atShutdown.close();
  }

  /** A thread may keep the stream that it found, so the gate passes text on once it is open. */
  private static final class Gate extends ByteArrayOutputStream {
    private final PrintStream target;
    private boolean isOpen;

    Gate(PrintStream target) {
      this.target = target;
    }

    synchronized void open() {
      isOpen = true;
      flush();
    }

    @Override
    public synchronized void flush() {
      if (isOpen) {
        target.print(toString(UTF_8));
        target.flush();
        reset();
      }
    }
  }
}
