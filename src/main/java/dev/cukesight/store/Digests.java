package dev.cukesight.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.apiguardian.api.API;

/** Digests in hexadecimal, by SHA-256 unless another algorithm is named. */
@API(status = INTERNAL)
public final class Digests {
  private Digests() {}

  public static String of(byte[] bytes) {
    return of("SHA-256", bytes);
  }

  public static String of(String algorithm, byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Each text's length is included, so that no two lists have the same digest. */
  public static String of(List<String> texts) {
    return of(
        texts.stream().map(text -> text.length() + ":" + text).collect(joining()).getBytes(UTF_8));
  }
}
