package dev.cukesight.studio;

import dev.cukesight.device.DeviceInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows, as it is sent there.
 *
 * @param revision grows with every change, so that the page can drop an answer that comes late
 * @param busy what the device is doing; empty when it is free
 * @param frame null until there is a picture
 */
record Page(
    long revision,
    String name,
    String feature,
    Hardware device,
    Script script,
    String busy,
    Reply reply,
    @Nullable Frame frame) {
  /**
   * @param caveat says that it is no real phone; otherwise empty
   */
  record Hardware(String name, boolean phone, String caveat) {
    static Hardware of(DeviceInfo info) {
      return new Hardware(
          info.name(),
          info.isAPhone(),
          switch (info.kind()) {
            case EMULATED -> "Emulated in a desktop browser, not a real phone";
            case VIRTUAL -> "An emulator or simulator, not a real phone";
            case DESKTOP, PHONE -> "";
          });
    }
  }

  /**
   * @param opening how many of the lines come before the recording
   * @param passed how many of the others the device has been through
   * @param secrets the environment variables that a run will need
   */
  record Script(
      List<FeatureFile.Line> lines, int opening, int passed, Stage stage, List<String> secrets) {}

  enum Stage {
    RECORDING,
    OUT_OF_STEP,
    ENDED
  }

  record Frame(int number, double width, double height, List<Outline> spots) {}

  record Outline(
      String id, Spot.Kind kind, String label, double x, double y, double width, double height) {}

  /**
   * The answer to the last command.
   *
   * @param offers what the person may want next
   * @param entry the field that typing goes to, if any
   */
  record Reply(boolean problem, String text, List<Offer> offers, @Nullable Entry entry) {
    static Reply saying(String text) {
      return new Reply(false, text, List.of(), null);
    }

    static Reply problem(String text) {
      return new Reply(true, text, List.of(), null);
    }

    Reply offering(List<Offer> others) {
      return new Reply(problem, text, others, entry);
    }
  }

  record Offer(String label, Command command) {}

  record Entry(String label, boolean secret) {}
}
