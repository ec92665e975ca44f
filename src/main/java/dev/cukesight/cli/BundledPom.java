package dev.cukesight.cli;

import dev.cukesight.store.ClasspathResources;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Validate;
import picocli.CommandLine.IVersionProvider;

/** Cukesight's own pom.xml, which the build puts into the jar, so that each version stands once. */
final class BundledPom implements IVersionProvider {
  /** picocli asks once for each command, whatever was typed. */
  static final String VERSION = versionOf("cukesight");

  @Override
  public String[] getVersion() {
    return new String[] {"Cukesight " + VERSION};
  }

  /** The version of the project, or of a plugin or dependency whose version the pom states. */
  static String versionOf(String artifactId) {
    Matcher given =
        Pattern.compile(
                "<artifactId>%s</artifactId>\\s*<version>(.+?)<"
                    .formatted(Pattern.quote(artifactId)))
            .matcher(text());
    Validate.isTrue(given.find(), "pom.xml gives no version of %s", artifactId);
    return given.group(1);
  }

  static String withVersion(String version) {
    return text()
        .replaceFirst(Pattern.quote("<version>" + VERSION + "<"), "<version>" + version + "<");
  }

  private static String text() {
    return ClasspathResources.text(BundledPom.class, "pom.xml");
  }
}
