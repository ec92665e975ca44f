package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import org.apiguardian.api.API;

/** The model by which replay compares the meanings of labels. */
@API(status = INTERNAL)
public sealed interface EmbeddingSettings {
  String USUAL_MODEL = "Xenova/all-MiniLM-L6-v2";

  record None() implements EmbeddingSettings {}

  /** {@link #USUAL_MODEL}, fetched when it is first needed. */
  record Usual() implements EmbeddingSettings {}

  record Folder(Path path) implements EmbeddingSettings {}
}
