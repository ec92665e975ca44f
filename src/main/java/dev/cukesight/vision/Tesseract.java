package dev.cukesight.vision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.cukesight.evidence.StepUndecided;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The {@code tesseract} command. Pixels may show secrets, so they reach it by a pipe alone. */
final class Tesseract {
  static final String ENGLISH = "eng";
  static final String CHINESE = "chi_sim";

  private static final String FIX =
      "run bin/setup, or install it with English and Simplified Chinese"
          + " (apt: tesseract-ocr tesseract-ocr-chi-sim; Homebrew: tesseract tesseract-lang)";
  private static final int TSV_COLUMNS = 12;

  /**
   * One word of a line.
   *
   * @param confidence from 0 to 100
   */
  record Word(String text, double confidence) {}

  private final String command;
  private final Duration limit;
  private @Nullable List<String> languages;

  Tesseract(String command, Duration limit) {
    this.command = command;
    this.limit = limit;
  }

  /** Those of English and Chinese that it has; none when it is not installed. */
  synchronized List<String> languages() {
    if (languages == null) {
      try {
        List<String> listed = run(List.of("--list-langs"), new byte[0]).lines().toList();
        languages = Stream.of(ENGLISH, CHINESE).filter(listed::contains).toList();
      } catch (IOException e) {
        languages = List.of();
      }
    }
    return languages;
  }

  Optional<String> missing() {
    List<String> known = languages();
    if (known.isEmpty()) {
      return Optional.of("Tesseract, which reads text from pixels, is not installed: " + FIX);
    }
    return known.size() == 2
        ? Optional.empty()
        : Optional.of(
            "Tesseract, which reads text from pixels, lacks %s: %s"
                .formatted(known.contains(ENGLISH) ? "Simplified Chinese" : "English", FIX));
  }

  /** The words of each picture, which shows one line, dark on white. */
  List<List<Word>> read(List<BufferedImage> lines, String language) {
    String table;
    try {
      table =
          run(
              List.of(
                  "stdin",
                  "stdout",
                  "-l",
                  language,
                  "--oem",
                  "1",
                  "--psm",
                  "7",
                  "--dpi",
                  "300",
                  "-c",
                  "tessedit_create_tsv=1",
                  "-c",
                  "tessedit_do_invert=0"),
              pagesOf(lines));
    } catch (IOException e) {
      throw trouble("Tesseract failed: " + e.getMessage());
    }
    List<List<Word>> words =
        Stream.<List<Word>>generate(ArrayList::new).limit(lines.size()).toList();
    table
        .lines()
        .map(row -> row.split("\t"))
        .filter(
            cells -> cells.length == TSV_COLUMNS && cells[0].equals("5") && !cells[11].isBlank())
        .forEach(
            cells ->
                words
                    .get(Integer.parseInt(cells[1]) - 1)
                    .add(new Word(cells[11].strip(), Double.parseDouble(cells[10]))));
    return words;
  }

  /** One TIFF file, so that the language is loaded once for all. */
  private static byte[] pagesOf(List<BufferedImage> lines) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (BufferedImage line : lines) {
        writer.writeToSequence(new IIOImage(line, null, null), null);
      }
      writer.endWriteSequence();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  private String run(List<String> arguments, byte[] input) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of(command), arguments.stream()).toList())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("OMP_THREAD_LIMIT", "1");
    Process process = builder.start();
    // On a thread of its own, as a blocked pipe heeds no time limit.
    FutureTask<String> exchange = new FutureTask<>(() -> exchange(process, input));
    Thread thread = new Thread(exchange, "cukesight-ocr");
    thread.setDaemon(true);
    thread.start();
    try {
      return exchange.get(limit.toMillis(), MILLISECONDS);
    } catch (ExecutionException e) {
      throw new IOException(ExceptionUtils.getRootCause(e).getMessage(), e);
    } catch (TimeoutException e) {
      throw trouble("Tesseract did not finish in %d s".formatted(limit.toSeconds()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw trouble("the run was interrupted");
    } finally {
      process.toHandle().destroyForcibly();
    }
  }

  /** It takes in all of its input before it writes. */
  private static String exchange(Process process, byte[] input)
      throws IOException, InterruptedException {
    try (InputStream from = process.getInputStream()) {
      try (OutputStream to = process.getOutputStream()) {
        to.write(input);
      }
      String output = new String(from.readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IOException("it ended with status " + process.exitValue());
      }
      return output;
    }
  }

  private static StepUndecided trouble(String why) {
    return new StepUndecided(
        "Could not read the text in the screen's pixels.",
        why,
        "check that \"tesseract --list-langs\" works, and that the machine is not overloaded.");
  }
}
