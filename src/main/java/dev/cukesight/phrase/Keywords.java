package dev.cukesight.phrase;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.apiguardian.api.API;

/**
 * Mends English keywords as people type them. Gherkin takes a step with the wrong case, or with a
 * no-break space after its keyword, for a description, and would pass the scenario without it.
 */
@API(status = INTERNAL)
public final class Keywords {
  /**
   * The source is handled a byte at a time, so that Cucumber still decides its encoding. These are
   * UTF-8's.
   */
  private static final String INDENT = "((?:\u00ef\u00bb\u00bf)?(?:[ \\t]|\u00c2\u00a0)*+)";

  private static final String NO_BREAK_SPACE = "\u00c2\u00a0";
  private static final Pattern HEADER =
      Pattern.compile(
          "(?is)" + INDENT + "(feature|background|scenario outline|scenario|examples):(.*)");
  private static final Pattern STEP =
      Pattern.compile(
          "(?is)" + INDENT + "(given|when|then|and|but)(?:[ \\t]|" + NO_BREAK_SPACE + ")(.*)");
  private static final Pattern READS_AS_A_STEP =
      Pattern.compile("(?is)(i|the (user|screen|page))\\b.*|.*\".*");

  private enum Place {
    OUTSIDE,
    BEFORE_STEPS,
    AMONG_STEPS
  }

  private Place place = Place.OUTSIDE;
  private String openDocString = "";

  private Keywords() {}

  public static InputStream mended(InputStream source) throws IOException {
    String text = new String(source.readAllBytes(), ISO_8859_1);
    Keywords keywords = new Keywords();
    StringBuilder mended = new StringBuilder();
    for (String line : text.split("(?<=\n)", -1)) {
      mended.append(keywords.mend(line));
    }
    return new ByteArrayInputStream(mended.toString().getBytes(ISO_8859_1));
  }

  private String mend(String line) {
    String start = StringUtils.left(line.strip(), 3);
    if (!openDocString.isEmpty()) {
      openDocString = start.equals(openDocString) ? "" : openDocString;
      return line;
    }
    if (start.equals("\"\"\"") || start.equals("```")) {
      openDocString = start;
      return line;
    }
    Matcher header = HEADER.matcher(line);
    if (header.matches()) {
      String keyword = titleCase(header.group(2));
      if (keyword.equals("Examples") && place != Place.AMONG_STEPS) {
        return line;
      }
      place =
          keyword.equals("Feature")
              ? Place.OUTSIDE
              : keyword.equals("Examples") ? place : Place.BEFORE_STEPS;
      return indentOf(header) + keyword + ":" + header.group(3);
    }
    place = line.strip().startsWith("Rule:") ? Place.OUTSIDE : place;
    Matcher step = STEP.matcher(line);
    // Before the first step, a line of the description may begin with "when" too.
    if (place == Place.OUTSIDE
        || !step.matches()
        || (place == Place.BEFORE_STEPS
            && !Character.isUpperCase(step.group(2).charAt(0))
            && !READS_AS_A_STEP.matcher(step.group(3)).matches())) {
      return line;
    }
    place = Place.AMONG_STEPS;
    return indentOf(step) + titleCase(step.group(2)) + " " + step.group(3);
  }

  private static String indentOf(Matcher line) {
    return line.group(1).replace(NO_BREAK_SPACE, " ");
  }

  private static String titleCase(String keyword) {
    return WordUtils.capitalizeFully(keyword);
  }
}
