package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import org.apiguardian.api.API;

/** Something that happened on a device, and that no screenshot shows. */
@API(status = INTERNAL)
public sealed interface DeviceEvent {
  /** A sentence for the report. */
  String describe();

  /**
   * A native alert or confirmation. It blocks the page, so it is answered at once.
   *
   * @param asks whether the alert is a question, and not only a message
   */
  record Alert(String message, boolean accepted, boolean asks) implements DeviceEvent {
    /** For a driver that does not tell the kinds apart. */
    public Alert(String message, boolean accepted) {
      this(message, accepted, message.contains("?") || message.contains("？"));
    }

    public boolean wasRefused() {
      return asks && !accepted;
    }

    @Override
    public String describe() {
      return "The browser's own alert said "
          + Words.quote(message)
          + ", and was "
          + (accepted ? "accepted." : "dismissed.");
    }
  }

  record AppNotInFront() implements DeviceEvent {
    @Override
    public String describe() {
      return "Something other than the app is in front.";
    }
  }

  record BlackScreenshot() implements DeviceEvent {
    @Override
    public String describe() {
      return "The phone's picture is black. Use a build of the app that allows screenshots.";
    }
  }

  record NewTab() implements DeviceEvent {
    @Override
    public String describe() {
      return "The app opened a new tab, and the steps go on there.";
    }
  }

  /** The browser let Cukesight into the page only after the app's own scripts had begun. */
  record UnwatchedLoad() implements DeviceEvent {
    @Override
    public String describe() {
      return "The browser does not tell how this page loaded, so an error status or a request that is still under way would go unnoticed.";
    }
  }

  record Download(String file) implements DeviceEvent {
    @Override
    public String describe() {
      return "The app sent the file " + Words.quote(file) + ".";
    }
  }

  record ErrorStatus(int status) implements DeviceEvent {
    @Override
    public String describe() {
      return "The server answered HTTP " + status + ".";
    }
  }
}
