package dev.cukesight.repl;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ScreenSentencesTest {
  @Test
  void aToastThatHasGoneIsOfferedAndAMaskedTextIsNot() {
    new Rig()
        .run(
            run -> {
              run.driver(Page.class).getByText("Order placed").evaluate("toast => toast.remove()");

              ScreenSentences sentences = new ScreenSentences(run.observer(), false);

              assertThat(sentences.list("", step -> Optional.of(step.text())))
                  .contains("since the last action:\n  I should see \"Order placed\"")
                  .doesNotContain("DE89");
              assertThat(sentences.labels()).containsExactly("Notes", "Buy");
              run.performFromJava(Sentence.of("I should see \"Order placed\""));
            },
            "I open \""
                + Rig.SITE.page(
                    Pages.TOASTS
                        + Pages.toastButton("Buy", "Order placed", Pages.GREEN, 600_000)
                        + "<p data-cukesight-mask>DE89 3704 0044</p>")
                + "\"",
            "I click \"Buy\"")
        .passed();
  }
}
