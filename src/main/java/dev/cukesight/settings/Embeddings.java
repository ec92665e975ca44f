package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import org.apiguardian.api.API;

/** The model by which replay compares the meanings of labels. */
@API(status = INTERNAL)
public sealed interface Embeddings {
  String USUAL_MODEL = "Xenova/all-MiniLM-L6-v2";

  record None() implements Embeddings {}

  /** {@link #USUAL_MODEL}, fetched when it is first needed. */
  record Usual() implements Embeddings {}

  record Folder(Path path) implements Embeddings {}
}
