package dev.cukesight.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Renders a feature's description as HTML. Markup stays text, and a picture on the web becomes a
 * link, so the page fetches nothing.
 */
final class MarkdownRenderer {
  private static final int DEEPEST = 20;
  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final Parser PARSER =
      Parser.builder()
          .extensions(TABLES)
          .maxOpenBlockParsers(DEEPEST)
          .maxInlineNesting(DEEPEST)
          .build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .extensions(TABLES)
          .attributeProviderFactory(context -> MarkdownRenderer::letTablesScroll)
          .escapeHtml(true)
          .sanitizeUrls(true)
          .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
          .build();

  private MarkdownRenderer() {}

  /** A wide table scrolls, which the keyboard can do only to an element with the focus. */
  private static void letTablesScroll(Node node, String tag, Map<String, String> attributes) {
    if (tag.equals("table")) {
      attributes.put("tabindex", "0");
    }
  }

  /** The addresses of the pictures, as they are written. */
  static List<String> picturesIn(String description) {
    List<String> addresses = new ArrayList<>();
    parse(description)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(Image image) {
                addresses.add(image.getDestination());
              }
            });
    return addresses;
  }

  private static Node parse(String description) {
    return PARSER.parse(description.stripTrailing().stripIndent());
  }

  /** A path that was not copied would lead nowhere from the report. */
  private static Node inPlaceOf(Image image) {
    String address = image.getDestination();
    Node caption = Objects.requireNonNullElseGet(image.getFirstChild(), () -> new Text(address));
    Node standIn =
        address.matches("(?i)https?://.*") ? new Link(address, image.getTitle()) : new Emphasis();
    standIn.appendChild(caption);
    return standIn;
  }

  /** The pictures that the report has copied are given by their addresses in the description. */
  static String html(String description, Map<String, String> pictureUrls) {
    if (description.isBlank()) {
      return "";
    }
    Node document = parse(description);
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image image) {
            String copy = pictureUrls.get(image.getDestination());
            if (copy == null) {
              Node standIn = inPlaceOf(image);
              image.insertBefore(standIn);
              image.unlink();
              visitChildren(standIn);
            } else {
              image.setDestination(copy);
            }
          }

          @Override
          public void visit(Heading heading) {
            heading.setLevel(Math.min(6, heading.getLevel() + 3));
            visitChildren(heading);
          }
        });
    return RENDERER.render(document);
  }
}
