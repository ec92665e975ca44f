package dev.cukesight.repl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.run.InteractiveSteps;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.Test;

class IdleDevicesTest {
  @Test
  void aWaitingPersonsDevicesAreKeptAliveAndTheirStubsAnswered() {
    CountDownLatch keptAlive = new CountDownLatch(2);
    CountDownLatch stubAnswered = new CountDownLatch(1);
    AtomicBoolean mayAsk = new AtomicBoolean();
    Rig.SITE.serve(
        "/idle/may-ask", request -> new Site.Reply(200, "text/plain", mayAsk.get() ? "yes" : ""));
    Rig.SITE.serve(
        "/idle/from-the-stub",
        request -> {
          stubAnswered.countDown();
          return new Site.Reply(200, "text/plain", "");
        });
    String page =
        Rig.SITE.page(
            """
            <script>setInterval(async () => {
              if (await (await fetch("/idle/may-ask")).text()) fetch(await (await fetch("/idle/stub")).text());
            }, 200)</script>""");
    Rig rig = new Rig();
    rig.using(
        (name, locale) -> {
          Device browser =
              Rig.BROWSERS.open(
                  new DeviceInfo(name, page, false),
                  BrowserProfile.DESKTOP,
                  locale,
                  rig.settings().network(),
                  "");
          return (Device)
              Proxy.newProxyInstance(
                  Device.class.getClassLoader(),
                  new Class<?>[] {Device.class},
                  (proxy, method, arguments) -> {
                    if (method.getName().equals("keepAlive")) {
                      keptAlive.countDown();
                    }
                    return method.invoke(browser, arguments);
                  });
        });

    rig.run(
            run -> {
              try (InteractiveSteps steps = run.interact(attachment -> {});
                  IdleDevices idle = new IdleDevices(() -> steps, Duration.ofMillis(50))) {
                mayAsk.set(true);
                assertThat(idle.during(() -> isReached(keptAlive) && isReached(stubAnswered)))
                    .isTrue();
              }
            },
            "requests to \"/idle/stub\" return 200 with body \"/idle/from-the-stub\"",
            "I open the app")
        .passed();
  }

  private static boolean isReached(CountDownLatch latch) {
    return Failable.getAsBoolean(() -> latch.await(2, TimeUnit.MINUTES));
  }
}
