package dev.cukesight.device;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceInfoTest {
  @ParameterizedTest
  @CsvSource({
    "http://localhost:1,       /cart,        http://localhost:1/cart",
    "http://localhost:1/app/,  /cart,        http://localhost:1/app/cart",
    "http://localhost:1/app,   cart.html,    http://localhost:1/app/cart.html",
    "http://localhost:1/app/,  /app/cart,    http://localhost:1/app/cart",
    "http://localhost:1/app/,  /apple,       http://localhost:1/app/apple",
    "http://localhost:1/app/,  /,            http://localhost:1/app/",
    "http://localhost:1/a.html, #/cart,      http://localhost:1/a.html#/cart",
    "http://localhost:1/app/,  http://localhost:2/x, http://localhost:2/x"
  })
  void aPathLiesUnderTheBaseUrl(String base, String path, String url) {
    assertThat(new DeviceInfo("web", base, false).resolve(path)).isEqualTo(url);
  }

  @Test
  void aRecordedPathCarriesOverToAnotherBaseUrl() {
    String path =
        new DeviceInfo("a", "http://localhost:1/android/", true)
            .relativise("http://localhost:1/android/#/cart");
    assertThat(new DeviceInfo("b", "http://localhost:2/ios/", true).resolve(path))
        .isEqualTo("http://localhost:2/ios/#/cart");
  }
}
