package dev.cukesight.replay.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.DeviceInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageAddressTest {
  private static final DeviceInfo DEVICE = new DeviceInfo("web", "http://127.0.0.1:8080/", false);

  @ParameterizedTest
  @CsvSource({
    "orders/12?sort=date, /orders/12?sort=date",
    "search?q=&page=2, /search?page=2",
    "reset/a81f3c9d2e, /reset/*",
    "confirm?code=482913, /confirm?code=*",
    "#/invite/abcdefghijklmnopqrstuvwxyz, /#/invite/*"
  })
  void anAddressIsKeptUnderTheBaseUrlAndWithoutItsTokens(String path, String kept) {
    assertThat(PageAddress.of(DEVICE.baseUrl() + path, DEVICE)).isEqualTo(kept);
  }

  @ParameterizedTest
  @CsvSource({
    "/orders/12, /orders/13/?tab=items, true",
    "/orders#top, /orders, true",
    "/orders, /orders/12, false",
    "/#/orders, /#/help, false",
    "'', '', false"
  })
  void parametersAndNumbersMakeNoOtherPage(String one, String other, boolean same) {
    assertThat(PageAddress.areOfOnePage(one, other)).isEqualTo(same);
  }
}
