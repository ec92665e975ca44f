package dev.cukesight.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;

/**
 * Stands between the product and a model, and counts what passes by OpenAI's rules for GPT-4o. The
 * reply's schema counts as its JSON text, since no rule for it is published.
 */
public final class TokenMeter implements AutoCloseable {
  private static final Encoding O200K =
      Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final int AROUND_A_MESSAGE = 3;
  private static final int BEFORE_THE_REPLY = 3;
  private static final int FOR_AN_IMAGE = 85;
  private static final int FOR_A_TILE = 170;

  private final AtomicInteger tokens = new AtomicInteger();
  private final Endpoint endpoint;

  TokenMeter(String modelUrl) {
    endpoint = new Endpoint(request -> forward(request, modelUrl));
  }

  String url() {
    return endpoint.url();
  }

  int calls() {
    return endpoint.requests.size();
  }

  int tokens() {
    return tokens.get();
  }

  private Site.Reply forward(Endpoint.Request request, String modelUrl)
      throws IOException, InterruptedException {
    tokens.addAndGet(ofRequest(request.body()));
    HttpRequest.Builder onward =
        HttpRequest.newBuilder(
                URI.create(StringUtils.stripEnd(modelUrl, "/") + "/chat/completions"))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(request.body().toString()));
    Optional.ofNullable(request.authorization())
        .ifPresent(key -> onward.header("Authorization", key));
    HttpResponse<String> reply = CLIENT.send(onward.build(), HttpResponse.BodyHandlers.ofString());
    if (reply.statusCode() == 200) {
      tokens.addAndGet(
          ofText(Endpoint.JSON.readTree(reply.body()).at("/choices/0/message/content").asText()));
    }
    return new Site.Reply(reply.statusCode(), "application/json", reply.body());
  }

  public static int ofRequest(JsonNode body) throws IOException {
    int sum = BEFORE_THE_REPLY + ofText(body.at("/response_format/json_schema").toString());
    for (JsonNode message : body.path("messages")) {
      sum +=
          AROUND_A_MESSAGE
              + ofText(message.path("role").asText())
              + ofText(message.path("content").asText());
      for (JsonNode part : message.path("content")) {
        sum +=
            part.has("image_url")
                ? ofImage(part.get("image_url"))
                : ofText(part.path("text").asText());
      }
    }
    return sum;
  }

  private static int ofText(String text) {
    return O200K.countTokensOrdinary(text);
  }

  private static int ofImage(JsonNode image) throws IOException {
    if (image.path("detail").asText().equals("low")) {
      return FOR_AN_IMAGE;
    }
    BufferedImage picture =
        ImageIO.read(
            new ByteArrayInputStream(
                Base64.getDecoder()
                    .decode(StringUtils.substringAfter(image.path("url").asText(), ","))));
    return inDetail(picture.getWidth(), picture.getHeight());
  }

  /**
   * It is shrunk to fit 2048 by 2048, then until its shorter side is 768, and covered with tiles of
   * 512.
   */
  static int inDetail(int width, int height) {
    double scale =
        Math.min(1, Math.min(2048.0 / Math.max(width, height), 768.0 / Math.min(width, height)));
    return FOR_AN_IMAGE
        + FOR_A_TILE
            * (int)
                (Math.ceil(Math.rint(width * scale) / 512)
                    * Math.ceil(Math.rint(height * scale) / 512));
  }

  @Override
  public void close() {
    endpoint.close();
  }
}
