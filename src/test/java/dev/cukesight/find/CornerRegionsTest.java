package dev.cukesight.find;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.support.Capture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CornerRegionsTest {
  private static final Path SHOP =
      Path.of("src/test/resources/dev/cukesight/find/screens/shop-home");

  @ParameterizedTest
  @ValueSource(strings = {"top right", "Top Right", "upper right-hand corner", "右上角"})
  void aCornerIsANinthOfTheViewport(String name) throws IOException {
    ScreenIndex index = new ScreenIndex(Capture.read(SHOP).screen());
    Box viewport = index.screen().viewport();
    Target corner = Target.of(new Label(name, Label.Style.WORDS), ElementKind.ANY);

    assertThat(index.elementsIn(Optional.of(Scope.in(corner))))
        .isNotEmpty()
        .allMatch(e -> e.box().centreX() > viewport.width() * 2 / 3)
        .allMatch(e -> e.box().centreY() < viewport.height() / 3);
  }
}
