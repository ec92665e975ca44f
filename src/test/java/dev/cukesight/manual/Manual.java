package dev.cukesight.manual;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * What the pages for users and contributors show. contributing/tests.md says what is done with each
 * kind.
 */
final class Manual {
  /** Its examples need Gitea, and each other, so {@link TutorialTest} alone runs them. */
  static final Path TUTORIAL = Path.of("docs/tutorial.md");

  private static final Parser MARKDOWN =
      Parser.builder()
          .extensions(List.of(TablesExtension.create()))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .build();
  private static final Pattern FILE_NAME = Pattern.compile("# (\\S+\\.(?:feature|steps))\n");

  /** A block of code, or a span of it in running text. */
  record Block(Path page, int line, String language, String text) {
    private static Block of(Path page, Node node, String language, String text) {
      return new Block(
          page,
          node.getSourceSpans().get(0).getLineIndex() + 1,
          StringUtils.defaultIfEmpty(language, "text"),
          text);
    }

    /** The file that its first line names. */
    Optional<String> file() {
      Matcher name = FILE_NAME.matcher(text);
      return name.lookingAt() ? Optional.of(name.group(1)) : Optional.empty();
    }

    @Override
    public String toString() {
      return page + ":" + line;
    }
  }

  private Manual() {}

  static List<Path> pages() {
    return Stream.concat(
            Stream.of(Path.of("README.md"), Path.of("benchmarks/README.md")),
            Stream.of("docs", "contributing").flatMap(folder -> files(folder, "md")))
        .toList();
  }

  static Stream<Path> files(String folder, String... extensions) {
    return FileUtils.listFiles(new File(folder), extensions, true).stream()
        .map(File::toPath)
        .sorted();
  }

  static List<Block> blocks() {
    return pages().stream()
        .flatMap(
            page ->
                Stream.concat(
                    all(FencedCodeBlock.class, page)
                        .map(code -> Block.of(page, code, code.getInfo(), code.getLiteral())),
                    all(IndentedCodeBlock.class, page)
                        .map(code -> Block.of(page, code, "", code.getLiteral()))))
        .toList();
  }

  /** Outside the tutorial. */
  static List<Block> blocks(String language) {
    return blocks().stream()
        .filter(block -> block.language().equals(language) && !block.page().equals(TUTORIAL))
        .toList();
  }

  static List<Block> spans() {
    return pages().stream()
        .flatMap(
            page -> all(Code.class, page).map(code -> Block.of(page, code, "", code.getLiteral())))
        .toList();
  }

  static <T extends Node> Stream<T> all(Class<T> type, Path page) {
    return within(MARKDOWN.parse(read(page))).filter(type::isInstance).map(type::cast);
  }

  private static Stream<Node> within(Node node) {
    return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
        .flatMap(child -> Stream.concat(Stream.of(child), within(child)));
  }

  /** Of a quoted message, in which an ellipsis stands for any words. */
  static List<String> fixedParts(String message) {
    return Stream.of(StringUtils.split(message, '…')).map(StringUtils::normalizeSpace).toList();
  }

  static String read(Path file) {
    try {
      return Files.readString(file).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
