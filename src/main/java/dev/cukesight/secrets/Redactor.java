package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apiguardian.api.API;

/**
 * Takes a scenario's secrets out of what leaves it as a prompt, an attachment or an error on the
 * console. Whoever writes a file calls {@link ScenarioSecrets#redact} on its texts.
 */
@API(status = INTERNAL)
public record Redactor(ScenarioSecrets secrets) {
  /** The model, with every prompt redacted. Screenshots are blacked out as they are taken. */
  public Model prompts(Model model) {
    return new Model() {
      @Override
      public String name() {
        return model.name();
      }

      @Override
      public String ask(Prompt prompt) {
        List<Prompt.Part> parts = prompt.parts().stream().map(Redactor.this::redacted).toList();
        return model.ask(new Prompt(prompt.instructions(), parts, prompt.schema()));
      }
    };
  }

  public AttachmentSink attachments(AttachmentSink report) {
    return attachment -> report.attach(redacted(attachment));
  }

  /**
   * An unforeseen error, or a copy if it or a cause has a secret: build tools print errors whole.
   */
  public RuntimeException error(RuntimeException error) {
    return secrets.areIn(ExceptionUtils.getStackTrace(error))
        ? copyOf(ExceptionUtils.getThrowableList(error))
        : error;
  }

  private RuntimeException copyOf(List<Throwable> chain) {
    Throwable cause = chain.size() == 1 ? null : copyOf(chain.subList(1, chain.size()));
    RuntimeException copy = new RuntimeException(secrets.redact(chain.get(0).toString()), cause);
    copy.setStackTrace(chain.get(0).getStackTrace());
    return copy;
  }

  private Prompt.Part redacted(Prompt.Part part) {
    return part instanceof Prompt.Text text ? new Prompt.Text(secrets.redact(text.text())) : part;
  }

  private Attachment redacted(Attachment attachment) {
    return attachment instanceof Attachment.Note note
        ? new Attachment.Note(secrets.redact(note.title()), secrets.redact(note.text()))
        : attachment;
  }
}
