package dev.cukesight.vision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.language.Language;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * The {@code tesseract} command. Pixels may show secrets, so they reach it by a pipe, never a file.
 */
final class Tesseract {
  private static final List<Language> WANTED =
      Language.ALL.stream().filter(language -> language.setting("ocr").isPresent()).toList();

  private static final String FIX =
      "run bin/setup, or install it with English and Simplified Chinese"
          + " (apt: tesseract-ocr tesseract-ocr-chi-sim; Homebrew: tesseract tesseract-lang;"
          + " Windows: the installer from UB Mannheim, with that language ticked)";
  private static final int TSV_COLUMNS = 12;
  private static final String WORD_LEVEL = "5";

  /**
   * One word of a line.
   *
   * @param confidence from 0 to 100
   */
  record Word(String text, double confidence) {}

  private final List<String> commands;
  private volatile String command;
  private final Duration limit;
  private @Nullable List<String> languages;

  /** Uses the first of the commands that runs. */
  Tesseract(List<String> commands, Duration limit) {
    this.commands = commands;
    this.command = commands.get(0);
    this.limit = limit;
  }

  /**
   * The installer for Windows leaves the PATH alone, and an IDE on macOS may not have Homebrew on
   * it.
   */
  static List<String> usualCommands(Function<String, @Nullable String> environment) {
    List<String> commands = new ArrayList<>(List.of("tesseract"));
    Optional.ofNullable(environment.apply("ProgramFiles"))
        .ifPresent(folder -> commands.add(folder + "/Tesseract-OCR/tesseract.exe"));
    Optional.ofNullable(environment.apply("LOCALAPPDATA"))
        .ifPresent(folder -> commands.add(folder + "/Programs/Tesseract-OCR/tesseract.exe"));
    if (SystemUtils.IS_OS_MAC) {
      commands.addAll(List.of("/opt/homebrew/bin/tesseract", "/usr/local/bin/tesseract"));
    }
    return commands;
  }

  /** Tesseract's names for the wanted languages that it has; none when it is not installed. */
  synchronized List<String> languages() {
    if (languages == null) {
      languages = find();
    }
    return languages;
  }

  private List<String> find() {
    for (String candidate : commands) {
      try {
        command = candidate;
        List<String> listed = run("--list-langs", new byte[0]);
        return WANTED.stream().map(Tesseract::codeOf).filter(listed::contains).toList();
      } catch (IOException notThere) {
        // The next may be.
      }
    }
    return List.of();
  }

  Optional<String> missing() {
    List<String> known = languages();
    if (known.isEmpty()) {
      return Optional.of("Tesseract, which reads text from pixels, is not installed: " + FIX);
    }
    String lacking =
        WANTED.stream()
            .filter(language -> !known.contains(codeOf(language)))
            .map(language -> language.setting("ocr-name").orElse(language.name()))
            .collect(joining(" and "));
    return lacking.isEmpty()
        ? Optional.empty()
        : Optional.of("Tesseract, which reads text from pixels, lacks " + lacking + ": " + FIX);
  }

  private static String codeOf(Language language) {
    return language.setting("ocr").orElseThrow();
  }

  /** The words of each picture, which shows one line, dark on white. */
  List<List<Word>> read(List<BufferedImage> lines, String language) {
    String options = "--oem 1 --psm 7 --dpi 300 -c tessedit_create_tsv=1 -c tessedit_do_invert=0";
    List<List<Word>> words =
        Stream.<List<Word>>generate(ArrayList::new).limit(lines.size()).toList();
    try {
      for (String row : run("stdin stdout -l " + language + " " + options, pagesOf(lines))) {
        String[] cells = row.split("\t", -1);
        if (cells.length == TSV_COLUMNS && cells[0].equals(WORD_LEVEL) && !cells[11].isBlank()) {
          int page = Integer.parseInt(cells[1]);
          words.get(page - 1).add(new Word(cells[11].strip(), Double.parseDouble(cells[10])));
        }
      }
    } catch (IOException e) {
      throw trouble("Tesseract failed: " + e.getMessage());
    }
    return words;
  }

  /** One TIFF file, so that the language is loaded once for all. */
  private static byte[] pagesOf(List<BufferedImage> lines) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (BufferedImage line : lines) {
        writer.writeToSequence(new IIOImage(line, null, null), null);
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  /** The lines that the command writes. */
  private List<String> run(String arguments, byte[] input) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(ArrayUtils.addFirst(StringUtils.split(arguments), command));
    builder.redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("OMP_THREAD_LIMIT", "1");
    Process process = builder.start();
    // On a thread of its own, as a blocked pipe heeds no time limit.
    FutureTask<String> exchange = new FutureTask<>(() -> exchange(process, input));
    Thread thread = new Thread(exchange, "cukesight-ocr");
    thread.setDaemon(true);
    thread.start();
    try {
      return exchange.get(limit.toMillis(), MILLISECONDS).lines().toList();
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

  /** Tesseract reads all of its input before it writes, so one thread can do both. */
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
