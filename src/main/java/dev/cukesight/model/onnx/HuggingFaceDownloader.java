package dev.cukesight.model.onnx;

import static java.util.Objects.requireNonNull;

import dev.cukesight.model.EnvironmentProxy;
import dev.cukesight.settings.EmbeddingSettings;
import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.Digests;
import dev.cukesight.store.UserCache;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.apache.commons.lang3.StringUtils;

/**
 * Keeps a copy of a model from the Hugging Face hub in the user's cache folder.
 *
 * @param timeout for a silent server; a file may take ten times as long in all
 */
record HuggingFaceDownloader(
    Release release, Map<String, String> environment, Duration timeout, Consumer<String> console) {
  /** A file of a model, with the size and checksum that it must have. */
  record PinnedFile(String path, int size, String sha256) {
    boolean is(byte[] content) {
      return Digests.of(content).equals(sha256);
    }
  }

  /** The revision is a commit, so that a later change of the model does not fail the checksums. */
  record Release(String name, String revision, List<PinnedFile> files) {}

  static final Release DEFAULT_MODEL =
      new Release(
          EmbeddingSettings.USUAL_MODEL,
          "751bff37182d3f1213fa05d7196b954e230abad9",
          List.of(
              new PinnedFile(
                  "tokenizer.json",
                  711_661,
                  "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
              new PinnedFile(
                  "onnx/model_quantized.onnx",
                  22_972_370,
                  "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1")));

  private static final int PROGRESS_EVERY = 5_000_000;

  private Path folder() {
    return UserCache.folder(environment).resolve("models").resolve(release.name());
  }

  boolean isFetched() {
    return release.files().stream().allMatch(this::isCached);
  }

  /** Fetches what is missing or damaged, and gives the folder. */
  Path fetch(boolean offline) {
    for (PinnedFile file : release.files()) {
      if (isCached(file)) {
        continue;
      }
      if (offline || variable("HF_HUB_OFFLINE").orElse("").matches("(?i)1|true|yes|on")) {
        String why = offline ? "cukesight.cache.mode is offline" : "HF_HUB_OFFLINE is set";
        throw new EmbeddingsUnavailableException(
            release.name() + " has not been fetched yet, and " + why);
      }
      try {
        Path copy = folder().resolve(file.path());
        Files.createDirectories(requireNonNull(copy.getParent()));
        AtomicFile.write(copy, download(file));
      } catch (IOException e) {
        throw new EmbeddingsUnavailableException(
            "%s cannot be written to; XDG_CACHE_HOME moves it".formatted(folder()), e);
      }
    }
    return folder();
  }

  private boolean isCached(PinnedFile file) {
    Path copy = folder().resolve(file.path());
    try {
      return Files.size(copy) == file.size() && file.is(Files.readAllBytes(copy));
    } catch (IOException missing) {
      return false;
    }
  }

  private byte[] download(PinnedFile file) {
    HttpUrl hub = HttpUrl.parse(variable("HF_ENDPOINT").orElse("https://huggingface.co"));
    if (hub == null) {
      throw new EmbeddingsUnavailableException(
          "HF_ENDPOINT is not a full address, such as https://huggingface.co");
    }
    EnvironmentProxy proxy = new EnvironmentProxy(environment);
    Optional<String> proxyFault = proxy.faultFor(hub);
    if (proxyFault.isPresent()) {
      throw new EmbeddingsUnavailableException(proxyFault.get());
    }
    OkHttpClient client =
        proxy
            .newClient()
            .connectTimeout(timeout)
            .readTimeout(timeout)
            .callTimeout(timeout.multipliedBy(10))
            .build();
    String what = "%s of %s from %s".formatted(file.path(), release.name(), hub.host());
    console.accept(
        "Fetching %s (%d MB), once, to compare the meanings of labels."
            .formatted(what, Math.round(file.size() / 1e6)));
    HttpUrl address =
        hub.newBuilder()
            .addPathSegments(
                String.join("/", release.name(), "resolve", release.revision(), file.path()))
            .build();
    try (Response response = client.newCall(new Request.Builder().url(address).build()).execute()) {
      if (!response.isSuccessful()) {
        throw new EmbeddingsUnavailableException(
            "fetching %s ended in status %d".formatted(what, response.code()));
      }
      byte[] content = read(requireNonNull(response.body()).byteStream(), file.size());
      if (!file.is(content)) {
        throw new EmbeddingsUnavailableException(what + " does not have the expected checksum");
      }
      return content;
    } catch (IOException e) {
      String fault =
          e instanceof InterruptedIOException ? "took too long" : "failed (" + e.getMessage() + ")";
      throw new EmbeddingsUnavailableException("fetching " + what + " " + fault, e);
    } finally {
      client.connectionPool().evictAll();
    }
  }

  /** Reads at most one byte more than is expected, which is enough to fail the checksum. */
  private byte[] read(InputStream body, int size) throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    while (true) {
      byte[] part = body.readNBytes(Math.min(PROGRESS_EVERY, size + 1 - content.size()));
      content.write(part);
      if (part.length < PROGRESS_EVERY) {
        return content.toByteArray();
      }
      console.accept("  %d%%".formatted(100L * content.size() / size));
    }
  }

  private Optional<String> variable(String name) {
    return Optional.ofNullable(StringUtils.stripToNull(environment.get(name)));
  }
}
