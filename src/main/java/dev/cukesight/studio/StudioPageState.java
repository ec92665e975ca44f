package dev.cukesight.studio;

import static dev.cukesight.replay.format.TextLists.concat;

import dev.cukesight.device.DeviceInfo;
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
    Script script,
    Inputs inputs,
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
   * @param notice how the app and the steps differ, if they do
   * @param secrets the environment variables that a run will need
   * @param missingSecrets those of them that have no value here
   */
  record Script(
      List<Line> lines,
      int opening,
      Stage stage,
      Reply notice,
      List<String> secrets,
      List<String> missingSecrets) {}

  record Line(
      String keyword, String text, boolean check, boolean editable, Mark mark, String warning) {}

  enum Mark {
    PASSED,
    /** It was changed or skipped, or it comes after a step that was. */
    UNPROVED,
    FAILED,
    NOT_RUN
  }

  enum Stage {
    /** No step has opened the app. */
    CLOSED,
    RECORDING,
    ENDED
  }

  /**
   * The labels of commands.
   *
   * @param waiting those still to be finished, of which the first is under way
   * @param held those that wait for the person to decide
   * @param notDone earlier input whose failure or question the person may have missed
   */
  record Inputs(List<String> waiting, List<String> held, List<String> notDone) {}

  record FrameView(int number, double width, double height, List<Outline> spots) {}

  /**
   * @param entry null unless a click on it opens the typing box
   */
  record Outline(
      String id,
      PickableElement.Kind kind,
      String label,
      double x,
      double y,
      double width,
      double height,
      @Nullable Entry entry) {}

  /**
   * @param value what the field holds, if that may be shown
   */
  record Entry(String value, boolean secret, boolean file, boolean focused) {}

  /**
   * The answer to the last command.
   *
   * @param offers what the person may want next
   */
  record Reply(boolean problem, String text, List<Offer> offers) {
    static Reply saying(String text) {
      return new Reply(false, text, List.of());
    }

    static Reply problem(String text) {
      return new Reply(true, text, List.of());
    }

    Reply offering(List<Offer> others) {
      return new Reply(problem, text, concat(offers, others));
    }
  }

  record Offer(String label, StudioCommand command) {
    static Offer of(StudioCommand.ButtonName name) {
      StudioCommand button = new StudioCommand.Button(name);
      return new Offer(button.label(), button);
    }
  }
}
