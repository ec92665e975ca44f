package dev.cukesight.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs every Gherkin block of the manual in one run, with its Java blocks as the glue. */
@Tag("slow")
class ShownFeaturesTest {
  private static final Pattern WHOLE_FEATURE = Pattern.compile("(?m)^(Feature:|# language:)");

  /** Any other claim must be one that measurement decides. */
  private static final Set<String> CLAIMS_FOR_THE_MODEL = Set.of();

  @Test
  void everyOnePasses(@TempDir Path scratch) throws Exception {
    try (Checkout checkout = new Checkout(scratch, false, CLAIMS_FOR_THE_MODEL::contains)) {
      Path root = checkout.reset();
      List<String> features = new ArrayList<>();
      for (Manual.Block block : Manual.blocks("gherkin")) {
        String file =
            "features/manual/%s/%s"
                .formatted(
                    block.page(),
                    block
                        .file()
                        .map(FilenameUtils::getName)
                        .orElse("line-" + block.line() + ".feature"));
        checkout.write(
            file,
            WHOLE_FEATURE.matcher(block.text()).find()
                ? block.text()
                : "Feature: " + block + "\n" + block.text());
        if (file.endsWith(".feature")) {
          features.add(file);
        }
      }
      for (Manual.Block block : Manual.blocks("java")) {
        Path source =
            checkout.write(
                "glue/" + StringUtils.substringBetween(block.text(), "class ", " ") + ".java",
                block.text());
        assertThat(
                ToolProvider.getSystemJavaCompiler()
                    .run(
                        null,
                        null,
                        null,
                        "-proc:none",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-d",
                        root.resolve("glue").toString(),
                        source.toString()))
            .as("%s must be a whole class in the package \"acceptance\"", block)
            .isZero();
      }

      // Each is named, because a file with no scenario is then an error.
      Launched run =
          checkout.shell(
              "CLASSPATH=glue bin/cukesight run -Dcucumber.glue=acceptance -Dcukesight.tags= -Dcukesight.model=scripted -Dcukesight.model.ask=unmeasured -Dcukesight.base-url=%s %s"
                  .formatted(ShownCommand.YOUR_APP, String.join(" ", features)));

      assertThat(run.exitCode())
          .as(
              "Each Gherkin block must be a whole scenario or feature that passes on ExampleApp, which is the demo shop. What a model must answer goes into ScriptedModel.%n%s",
              run.output())
          .isZero();
      assertThat(run.scenarios())
          .hasSizeGreaterThanOrEqualTo(features.size())
          .isNotEmpty()
          .allMatch(Launched.Scenario::passed);
    }
  }
}
