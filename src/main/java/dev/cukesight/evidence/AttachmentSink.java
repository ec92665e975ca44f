package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** Where the running step's attachments go. */
@FunctionalInterface
@API(status = INTERNAL)
public interface AttachmentSink {
  void attach(Attachment attachment);

  default void note(String title, String text) {
    attach(new Attachment.Note(title, text));
  }
}
