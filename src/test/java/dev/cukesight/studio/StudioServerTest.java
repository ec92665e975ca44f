package dev.cukesight.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The guards, against a server of our own with no device behind it. */
class StudioServerTest {
  private static final StudioPageState PAGE =
      new StudioPageState(
          1,
          "name",
          "name.feature",
          new StudioPageState.DeviceSummary("the web", false, ""),
          new StudioPageState.Script(
              List.of(),
              0,
              StudioPageState.Stage.RECORDING,
              StudioPageState.Reply.saying(""),
              List.of(),
              List.of()),
          new StudioPageState.Inputs(List.of(), List.of(), List.of()),
          "",
          StudioPageState.Reply.saying(""),
          null);
  private static final String COMMAND = "{\"do\":\"say\",\"sentence\":\"I go back\"}";

  private final List<StudioCommand> received = new CopyOnWriteArrayList<>();
  @AutoClose private final StudioServer server = start();
  private final URI address = URI.create(server.url());

  StudioServerTest() throws IOException {}

  private StudioServer start() throws IOException {
    return new StudioServer(
        seen -> PAGE,
        frame -> Optional.of(new byte[1]),
        command -> {
          received.add(command);
          return PAGE;
        },
        () -> {});
  }

  /** What the page would send, with one part of it replaced. */
  private String request(String line, String body, String part, String replacement)
      throws IOException {
    String head =
        "LINE HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST\r\nContent-Type: application/json\r\nConnection: close\r\n"
            .replace("LINE", line)
            .replace(part, replacement)
            .replace("HOST", address.getAuthority())
            .replace("PORT", "" + address.getPort())
            .replace("/TOKEN/", address.getPath());
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket
          .getOutputStream()
          .write((head + "Content-Length: " + body.length() + "\r\n\r\n" + body).getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void thePagesOwnCommandIsCarriedOut() throws IOException {
    assertThat(request("POST /TOKEN/command", COMMAND, "", "")).startsWith("HTTP/1.1 200");
    assertThat(received).containsExactly(new StudioCommand.Say("I go back"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      403 | /TOKEN/             | /
      403 | /TOKEN/             | /000000000000000000000000000000000000000000000000/
      403 | Host: HOST          | Host: rebound.example:PORT
      403 | Host: HOST          | Accept: */*
      403 | Origin: http://HOST | Origin: http://other.example
      403 | Origin: http://HOST | Origin: http://127.0.0.1
      403 | Origin: http://HOST | Origin: null
      403 | Origin: http://HOST | Accept: */*
      415 | application/json    | text/plain
      415 | application/json    | application/x-www-form-urlencoded
      405 | POST                | GET
      405 | POST                | OPTIONS
      """)
  void anyOtherIsRefused(int status, String part, String replacement) throws IOException {
    assertThat(request("POST /TOKEN/command", COMMAND, part, replacement))
        .startsWith("HTTP/1.1 " + status)
        .doesNotContainIgnoringCase("access-control")
        .doesNotContain(address.getPath());
    assertThat(received).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "[]",
        "{\"do\":\"say\"}",
        "{\"do\":\"run\"}",
        "{\"do\":\"remove\",\"number\":null,\"was\":\"\"}",
        "{\"do\":\"type\",\"text\":hunter2}",
        COMMAND + "{}"
      })
  void aMalformedCommandIsRefusedWithoutAnEcho(String body) throws IOException {
    assertThat(request("POST /TOKEN/command", body, "", ""))
        .startsWith("HTTP/1.1 400")
        .doesNotContain("hunter2");
    assertThat(received).isEmpty();
  }

  @Test
  void aBodyPastTheLimitIsRefused() throws IOException {
    assertThat(
            request(
                "POST /TOKEN/command",
                StringUtils.rightPad(COMMAND, StudioServer.LARGEST_BODY + 1),
                "",
                ""))
        .startsWith("HTTP/1.1 413");
    assertThat(received).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "state-after-0", "frame-1.png", "studio.js"})
  void readingNeedsTheTokenAndTheHostToo(String file) throws IOException {
    String line = "GET /TOKEN/" + file;
    assertThat(request(line, "", "", ""))
        .startsWith("HTTP/1.1 200")
        .contains(
            "default-src 'none'", "frame-ancestors 'none'", "no-referrer", "nosniff", "no-store")
        .doesNotContain("unsafe-");
    assertThat(request(line, "", "/TOKEN/", "/")).startsWith("HTTP/1.1 403");
    assertThat(request(line, "", "Host: HOST", "Host: rebound.example:PORT"))
        .startsWith("HTTP/1.1 403");
    assertThat(request(line, "", "http://HOST", "http://other.example")).startsWith("HTTP/1.1 403");
  }

  @Test
  void itServesOnlyItsOwnFilesOnLoopbackUnderATokenOfItsOwn() throws IOException {
    assertThat(request("GET /TOKEN/../find/icons.txt", "", "", "")).startsWith("HTTP/1.1 404");
    assertThat(address.getHost()).isEqualTo("127.0.0.1");
    try (StudioServer other = start()) {
      assertThat(URI.create(other.url()).getPath())
          .matches("/[0-9a-f]{48}/")
          .isNotEqualTo(address.getPath());
    }
  }
}
