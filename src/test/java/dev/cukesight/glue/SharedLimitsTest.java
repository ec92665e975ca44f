package dev.cukesight.glue;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Processes;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With Cucumber's own parallel settings; ParallelTest has cukesight.threads. */
@Tag("slow")
class SharedLimitsTest {
  private static final int SCENARIOS = 14;
  private static final int BUDGET = 12;

  private final AtomicInteger requests = new AtomicInteger();
  private final AtomicInteger inFlight = new AtomicInteger();
  private final AtomicInteger mostInFlight = new AtomicInteger();
  private final CountDownLatch twoAtOnce = new CountDownLatch(2);
  private final Set<String> retried = ConcurrentHashMap.newKeySet();
  private final Set<ProcessHandle> drivers = ConcurrentHashMap.newKeySet();

  @Test
  void turnsTheBudgetAndBrowsersHoldAcrossThreadsWhileOneCallInFiveFails(@TempDir Path folder)
      throws Exception {
    String feature =
        "Feature: Many\n Scenario Outline: row\n  When I open \"/\"\n  Then row <n> is tidy\n  Examples:\n  | n |\n"
            + IntStream.range(0, SCENARIOS).mapToObj("  | %d |\n"::formatted).collect(joining());
    try (Endpoint endpoint = new Endpoint(this::answer)) {
      Launched run =
          Launched.feature(
                  folder,
                  feature,
                  "-Dcucumber.execution.parallel.enabled=true",
                  "-Dcucumber.execution.parallel.config.strategy=fixed",
                  "-Dcucumber.execution.parallel.config.fixed.parallelism=3",
                  "-Dcukesight.base-url=" + Rig.SITE.page("<h1>Rows</h1>"),
                  "-Dcukesight.model=scripted",
                  "-Dcukesight.model.url=" + endpoint.url(),
                  "-Dcukesight.model.concurrency=2",
                  "-Dcukesight.model.budget.calls=" + BUDGET)
              .exited(1);

      List<Launched.Step> claims = run.scenarios().stream().map(Launched.Scenario::last).toList();
      assertThat(claims).hasSize(SCENARIOS);
      assertThat(claims.stream().filter(step -> !step.error().contains("budget is spent")))
          .hasSize(BUDGET)
          .allSatisfy(
              step -> {
                assertThat(step.status()).isEqualTo(isTrue(step.text()) ? "passed" : "failed");
                assertThat(step.error()).doesNotContain("Undecided");
              });
      assertThat(retried).hasSizeGreaterThanOrEqualTo(2);
      assertThat(requests).hasValue(BUDGET + retried.size());
      assertThat(mostInFlight).hasValue(2);
      assertThat(drivers).hasSizeBetween(2, 3);
      assertThat(run.output()).doesNotContain("\tat ");
      Processes.assertAllEnd(drivers);
    }
  }

  /** No claim meets two faults, so each has an answer within its attempts. */
  private Site.Reply answer(Endpoint.Request request) throws Exception {
    mostInFlight.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
    ProcessHandle.current()
        .children()
        .flatMap(ProcessHandle::children)
        .filter(process -> process.info().commandLine().orElse("").endsWith("run-driver"))
        .forEach(drivers::add);
    twoAtOnce.countDown();
    assertThat(twoAtOnce.await(30, TimeUnit.SECONDS)).isTrue();
    Thread.sleep(200);
    inFlight.decrementAndGet();
    int number = requests.getAndIncrement();
    if (number % 5 != 0 || !retried.add(request.claims().get(0))) {
      return Endpoint.verdicts(request, SharedLimitsTest::isTrue);
    }
    return switch (number / 5) {
      case 0 -> request.replyWith("retry-after-ms", "300", Endpoint.error(429, "Slow down"));
      case 1 -> request.drop();
      default -> Endpoint.error(500, "Oops");
    };
  }

  private static boolean isTrue(String claim) {
    return claim.matches("row \\d*[02468] is tidy");
  }
}
