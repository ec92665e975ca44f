package dev.cukesight.model.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.store.Digests;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Downloads from a hub on loopback, which serves a few bytes in place of a model. */
class HuggingFaceDownloaderTest {
  private static final String CONTENT = "weights";
  private static final HuggingFaceDownloader.Release RELEASE =
      new HuggingFaceDownloader.Release(
          "team/model",
          "c0ffee",
          List.of(
              new HuggingFaceDownloader.PinnedFile(
                  "onnx/model.onnx", CONTENT.length(), Digests.of(CONTENT.getBytes(UTF_8)))));
  private static final String PATH = "/team/model/resolve/c0ffee/onnx/model.onnx";

  private final Site site = new Site();
  private final AtomicInteger requests = new AtomicInteger();
  private final List<String> console = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private Duration timeout = Duration.ofSeconds(30);
  @TempDir Path cache;

  @BeforeEach
  void useTheSite() {
    environment.putAll(Map.of("HF_ENDPOINT", site.url() + "/", "XDG_CACHE_HOME", cache.toString()));
  }

  @AfterEach
  void stop() {
    site.close();
  }

  @Test
  void aModelIsFetchedOnceAndAgainWhenItsCopyIsDamaged() throws Exception {
    serve(200, CONTENT);
    Path copy = hub().fetch(false).resolve("onnx/model.onnx");
    hub().fetch(true);
    assertThat(requests).hasValue(1);
    assertThat(console)
        .singleElement()
        .asString()
        .startsWith("Fetching onnx/model.onnx of team/model");

    Files.writeString(copy, "weighty");
    hub().fetch(false);
    assertThat(copy).hasContent(CONTENT).startsWith(cache);
  }

  @ParameterizedTest
  @CsvSource({
    "404, gone, status 404",
    "200, weighty, checksum",
    "200, weigh, checksum",
    "200, weights and more, checksum"
  })
  void aFaultIsToldOnceWithItsFixAndLeavesNoFile(int status, String body, String why)
      throws IOException {
    serve(status, body);
    cannotTell(new Rig(), why);
    assertThat(requests).hasValue(1);
  }

  @Test
  void aSilentHubIsGivenUp() throws IOException {
    timeout = Duration.ofMillis(200);
    site.serve(
        PATH,
        request -> {
          new CountDownLatch(1).await();
          return new Site.Reply(200, "text/plain", CONTENT);
        });
    cannotTell(new Rig(), "took too long");
  }

  @ParameterizedTest
  @CsvSource({"HF_ENDPOINT, hub, not a full address", "HF_HUB_OFFLINE, 1, HF_HUB_OFFLINE is set"})
  void theEnvironmentIsNamedWhenItStandsInTheWay(String variable, String value, String why)
      throws IOException {
    environment.put(variable, value);
    cannotTell(new Rig(), why);
  }

  @Test
  void aMistypedProxyIsNamedWithoutItsPassword() throws IOException {
    environment.put("HF_ENDPOINT", "http://hub.invalid");
    environment.put("HTTP_PROXY", "ftp://ann:hunter2@127.0.0.1");
    cannotTell(new Rig(), "HTTP_PROXY is not");
    assertThat(console.toString()).doesNotContain("hunter2");
  }

  @Test
  void nothingIsFetchedOfflineOrWithNone() throws IOException {
    serve(200, CONTENT);
    try (OnnxLabelSimilarity none =
        new OnnxLabelSimilarity(
            new Rig().with("replay.embeddings", "none").settings(), hub(), console::add)) {
      assertThat(none.similarity("Basket", "Cart")).isEmpty();
      assertThat(console).isEmpty();
    }
    cannotTell(new Rig().with("cache.mode", "offline"), "cukesight.cache.mode is offline");
    assertThat(requests).hasValue(0);
  }

  @Test
  void theEnvironmentsProxyIsUsedUnlessTheHubIsOnThisMachine() throws Exception {
    serve(200, CONTENT);
    try (Site proxy = new Site()) {
      proxy.serve(
          PATH,
          request ->
              new Site.Reply(
                  okhttp3.Credentials.basic("ann", "p@ss")
                          .equals(request.getRequestHeaders().getFirst("Proxy-Authorization"))
                      ? 200
                      : 407,
                  "text/plain",
                  CONTENT));
      environment.put("HF_ENDPOINT", "http://hub.invalid");
      environment.put("http_proxy", proxy.url().replace("//", "//ann:p%40ss@"));
      Files.delete(hub().fetch(false).resolve("onnx/model.onnx"));
      assertThat(requests).hasValue(0);

      environment.put("HF_ENDPOINT", site.url());
      hub().fetch(false);
      assertThat(requests).hasValue(1);
    }
  }

  private void cannotTell(Rig rig, String why) throws IOException {
    try (OnnxLabelSimilarity meanings =
        new OnnxLabelSimilarity(rig.settings(), hub(), console::add)) {
      assertThat(meanings.similarity("Basket", "Cart")).isEmpty();
      assertThat(meanings.similarity("Done", "OK")).isEmpty();
    }
    assertThat(console)
        .filteredOn(line -> !line.startsWith("Fetching"))
        .singleElement()
        .asString()
        .contains(why, "cukesight.replay.embeddings");
    try (Stream<Path> files = Files.walk(cache)) {
      assertThat(files).noneMatch(Files::isRegularFile);
    }
  }

  private void serve(int status, String body) {
    site.serve(
        PATH,
        request -> {
          requests.incrementAndGet();
          return new Site.Reply(status, "text/plain", body);
        });
  }

  private HuggingFaceDownloader hub() {
    return new HuggingFaceDownloader(RELEASE, environment, timeout, console::add);
  }
}
