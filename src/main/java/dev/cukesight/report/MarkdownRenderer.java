package dev.cukesight.report;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Renders a feature's description as HTML. Markup stays text, and an image becomes a link, so the
 * page fetches nothing.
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

  static String html(String description) {
    if (description.isBlank()) {
      return "";
    }
    Node document = PARSER.parse(description.stripTrailing().stripIndent());
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image image) {
            Link link = new Link(image.getDestination(), image.getTitle());
            link.appendChild(
                Objects.requireNonNullElseGet(
                    image.getFirstChild(), () -> new Text(image.getDestination())));
            image.insertBefore(link);
            image.unlink();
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
