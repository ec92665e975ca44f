package dev.cukesight.studio;

import static dev.cukesight.replay.format.TextLists.concat;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.draft.DraftScenario;
import dev.cukesight.draft.PickableElement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows, as it is sent there.
 *
 * @param revision grows with every change, so that the page can drop an answer that comes late
 * @param busy what the device is doing; empty when it is free
 * @param frame null until there is a picture
 */
record StudioPageState(
    long revision,
    String name,
    String feature,
    DeviceSummary device,
    StepList script,
    String busy,
    Reply reply,
    @Nullable FrameView frame) {
  /**
   * @param caveat says that it is no real phone; otherwise empty
   */
  record DeviceSummary(String name, boolean phone, String caveat) {
    static DeviceSummary of(DeviceInfo info) {
      return new DeviceSummary(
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
  record StepList(
      List<DraftScenario.StepLine> lines,
      int opening,
      int passed,
      RecordingState stage,
      List<String> secrets) {}

  enum RecordingState {
    RECORDING,
    OUT_OF_STEP,
    ENDED
  }

  record FrameView(int number, double width, double height, List<Outline> spots) {}

  record Outline(
      String id,
      PickableElement.Kind kind,
      String label,
      double x,
      double y,
      double width,
      double height) {}

  /**
   * The answer to the last command.
   *
   * @param offers what the person may want next
   * @param entry the field that typing goes to, if any
   */
  record Reply(boolean problem, String text, List<Offer> offers, @Nullable TextEntry entry) {
    static Reply saying(String text) {
      return new Reply(false, text, List.of(), null);
    }

    static Reply problem(String text) {
      return new Reply(true, text, List.of(), null);
    }

    Reply offering(List<Offer> others) {
      return new Reply(problem, text, concat(offers, others), entry);
    }
  }

  record Offer(String label, StudioCommand command) {}

  record TextEntry(String label, boolean secret) {}
}
