package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import dev.cukesight.settings.Viewport;
import java.time.LocalDateTime;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** A step that arranges something beside the screen. */
@API(status = INTERNAL)
public sealed interface SetupStep extends Instruction {
  String describe();

  void accept(Visitor visitor);

  @Override
  default void dispatch(InstructionVisitor visitor) {
    visitor.setup(this);
  }

  /** One method for each kind of set-up step. */
  interface Visitor {
    void remember(Remember remember);

    void rememberText(RememberText text);

    void rememberFromResponse(RememberFromResponse field);

    void setHeader(SetHeader header);

    void sendRequest(SendRequest request);

    void stubResponse(StubResponse stub);

    void freezeClock(FreezeClock clock);

    void useLocale(UseLocale locale);

    void useTimeZone(UseTimeZone zone);

    void resize(Resize resize);

    void usePerson(UsePerson person);
  }

  /** A step that gives a name a value. */
  sealed interface Remembering extends SetupStep {
    String name();
  }

  /** Keeps what a thing on the screen shows. */
  record Remember(Target target, String name) implements Remembering {
    @Override
    public void accept(Visitor visitor) {
      visitor.remember(this);
    }

    @Override
    public String describe() {
      return "remember what " + target.describe() + " shows as " + Words.quote(name);
    }
  }

  record RememberText(String text, String name) implements Remembering {
    @Override
    public void accept(Visitor visitor) {
      visitor.rememberText(this);
    }

    @Override
    public String describe() {
      return "remember " + Words.quote(text) + " as " + Words.quote(name);
    }
  }

  /** The path leads into the JSON of the last response, as in "order.lines.0.id". */
  record RememberFromResponse(String path, String name) implements Remembering {
    @Override
    public void accept(Visitor visitor) {
      visitor.rememberFromResponse(this);
    }

    @Override
    public String describe() {
      return "remember " + Words.quote(path) + " of the response as " + Words.quote(name);
    }
  }

  record SetHeader(String name, String value) implements SetupStep {
    @Override
    public void accept(Visitor visitor) {
      visitor.setHeader(this);
    }

    @Override
    public String describe() {
      return "send the header " + Words.quote(name) + " with later requests";
    }
  }

  record SendRequest(String method, String address, String body) implements SetupStep {
    @Override
    public void accept(Visitor visitor) {
      visitor.sendRequest(this);
    }

    @Override
    public String describe() {
      return "send " + method + " to " + Words.quote(address);
    }
  }

  /** The method is empty for any. A status of 0 is a network failure. */
  record StubResponse(String method, String path, int status, String body) implements SetupStep {
    @Override
    public void accept(Visitor visitor) {
      visitor.stubResponse(this);
    }

    /** A star stands for anything. The host and the query count only when the step gives them. */
    public boolean covers(String url) {
      String compared = path.contains("://") ? url : url.replaceFirst("^\\w+://[^/]*", "");
      return FilenameUtils.wildcardMatch(
          path.contains("?") ? compared : StringUtils.substringBefore(compared, "?"),
          path.contains("://") || path.matches("[/*].*") ? path : "/" + path);
    }

    @Override
    public String describe() {
      return "answer "
          + (method + " " + Words.quote(path)).strip()
          + (status == 0 ? " with a network failure" : " with HTTP " + status);
    }
  }

  record FreezeClock(LocalDateTime time) implements SetupStep {
    @Override
    public void accept(Visitor visitor) {
      visitor.freezeClock(this);
    }

    @Override
    public String describe() {
      return "stop the clock at " + time;
    }
  }

  record Resize(Viewport size) implements SetupStep {
    @Override
    public void accept(Visitor visitor) {
      visitor.resize(this);
    }

    @Override
    public String describe() {
      return "set the viewport to " + size;
    }
  }

  record UsePerson(String name) implements SetupStep {
    @Override
    public void accept(Visitor visitor) {
      visitor.usePerson(this);
    }

    @Override
    public String describe() {
      return "go on in the browser of " + Words.quote(name);
    }
  }

  record UseLocale(String tag) implements SetupStep {
    @Override
    public void accept(Visitor visitor) {
      visitor.useLocale(this);
    }

    @Override
    public String describe() {
      return "use the locale " + tag;
    }
  }

  record UseTimeZone(String id) implements SetupStep {
    @Override
    public void accept(Visitor visitor) {
      visitor.useTimeZone(this);
    }

    @Override
    public String describe() {
      return "use the time zone " + id;
    }
  }
}
