package dev.cukesight.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.DeviceSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DevicePoolTest {
  private final DevicePool pool = new DevicePool();

  private static DeviceSettings phone(String name, String... ids) {
    return new DeviceSettings(
        name,
        "",
        false,
        Optional.empty(),
        Optional.of(
            new DeviceConnection(
                DevicePlatform.ANDROID, "http://127.0.0.1:1", "a.b", "{}", List.of(ids))));
  }

  @Test
  void eachPhoneIsWithOneScenarioAtATimeWhateverOrderTheyAskIn() throws Exception {
    List<DeviceSettings> devices = List.of(phone("android", "a", "b"), phone("tablet", "c"));
    Set<String> inUse = ConcurrentHashMap.newKeySet();
    List<Callable<String>> scenarios =
        IntStream.range(0, 60)
            .<Callable<String>>mapToObj(
                i ->
                    () -> {
                      List<DeviceSettings> named =
                          i % 3 == 0
                              ? devices.subList(0, 1)
                              : List.of(devices.get(i % 2), devices.get(1 - i % 2));
                      try (DevicePool.Borrower borrower = pool.borrower()) {
                        List<String> ids = new ArrayList<>();
                        for (DeviceSettings device : named) {
                          ids.add(borrower.borrow(device, named));
                          assertThat(inUse.add(ids.get(ids.size() - 1))).isTrue();
                          Thread.sleep(1);
                        }
                        ids.forEach(inUse::remove);
                        return ids.get(0);
                      }
                    })
            .toList();
    ExecutorService threads = Executors.newFixedThreadPool(6);
    List<String> lent = new ArrayList<>();
    for (Future<String> ended : threads.invokeAll(scenarios, 1, TimeUnit.MINUTES)) {
      lent.add(ended.get());
    }
    threads.shutdown();
    assertThat(lent).hasSize(60).isSubsetOf("a", "b", "c");
  }

  @Test
  void severalIdsServeSeveralScenariosAtOnce() {
    DeviceSettings phones = phone("android", "a", "b");
    assertThat(
            List.of(
                pool.borrower().borrow(phones, List.of()),
                pool.borrower().borrow(phones, List.of())))
        .containsExactly("a", "b");
  }

  @Test
  void twoScenariosThatWaitForEachOtherDoNotHang() {
    List<DeviceSettings> devices = List.of(phone("one", "a"), phone("other", "b"));
    List<DevicePool.Borrower> borrowers = List.of(pool.borrower(), pool.borrower());
    IntStream.range(0, 2).forEach(i -> borrowers.get(i).borrow(devices.get(i), List.of()));
    List<CompletableFuture<String>> endings =
        IntStream.range(0, 2)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> {
                          try (DevicePool.Borrower borrower = borrowers.get(i)) {
                            return "got " + borrower.borrow(devices.get(1 - i), List.of());
                          } catch (StepUndecided e) {
                            return "refused";
                          }
                        },
                        work -> new Thread(work).start()))
            .toList();
    assertThat(endings.stream().map(ending -> ending.orTimeout(1, TimeUnit.MINUTES).join()))
        .filteredOn("refused"::equals)
        .hasSize(1);
  }

  @Test
  void onePhoneCannotBeTwoOfAScenariosDevices() {
    assertThatThrownBy(
            () -> pool.borrower().borrow(phone("one", "a"), List.of(phone("other", "a"))))
        .hasMessageContaining("the same phone");
  }
}
