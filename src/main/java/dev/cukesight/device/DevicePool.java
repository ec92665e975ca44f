package dev.cukesight.device;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.DeviceSettings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Lends each device to one scenario at a time. One instance serves all threads. */
@API(status = INTERNAL)
public final class DevicePool {
  /** A device by its server and id, so that two names for one phone share it. */
  private record Slot(String server, String device, int place) {}

  private final Map<Slot, Borrower> lent = new HashMap<>();
  private final Set<Borrower> waiting = new HashSet<>();

  /** One scenario's loans. */
  public final class Borrower implements AutoCloseable {
    private final Map<String, Slot> seats = new HashMap<>();
    private final Map<String, String> ids = new HashMap<>();

    private Borrower() {}

    /**
     * Waits until the device is free, and returns its id. The others are taken in the same moment,
     * or two scenarios could each hold what the other waits for.
     */
    public String borrow(DeviceSettings device, List<DeviceSettings> others) {
      synchronized (DevicePool.this) {
        List<DeviceSettings> wanted =
            Stream.concat(Stream.of(device), others.stream())
                .filter(each -> each.connection().isPresent() && !ids.containsKey(each.name()))
                .distinct()
                .toList();
        try {
          while (!take(wanted)) {
            waiting.add(this);
            if (!seats.isEmpty() && waiting.containsAll(lent.values())) {
              throw unavailable(
                  device, "the scenario that has it waits for a device that this one has");
            }
            if (lent.isEmpty()) {
              throw unavailable(device, "two of this scenario's devices are the same phone");
            }
            DevicePool.this.wait();
          }
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
          throw unavailable(device, "the run was stopped");
        } finally {
          waiting.remove(this);
        }
        return requireNonNull(ids.get(device.name()));
      }
    }

    private boolean take(List<DeviceSettings> wanted) {
      Map<String, Slot> found = new HashMap<>();
      for (DeviceSettings device : wanted) {
        Optional<Slot> free =
            slotsOf(device).stream()
                .filter(slot -> !lent.containsKey(slot) && !found.containsValue(slot))
                .findFirst();
        if (free.isEmpty()) {
          return false;
        }
        found.put(device.name(), free.get());
      }
      for (DeviceSettings device : wanted) {
        Slot slot = requireNonNull(found.get(device.name()));
        lent.put(slot, this);
        seats.put(device.name(), slot);
        ids.put(
            device.name(),
            device.connection().orElseThrow().ids().get(slotsOf(device).indexOf(slot)));
      }
      return true;
    }

    /** Gives them all back. */
    @Override
    public void close() {
      synchronized (DevicePool.this) {
        lent.keySet().removeAll(seats.values());
        seats.clear();
        ids.clear();
        DevicePool.this.notifyAll();
      }
    }
  }

  public Borrower borrower() {
    return new Borrower();
  }

  private static List<Slot> slotsOf(DeviceSettings device) {
    DeviceConnection connection = device.connection().orElseThrow();
    String unnamed =
        connection.platform() == DevicePlatform.CHROMIUM
            ? device.name()
            : connection.platform() + connection.capabilities();
    return IntStream.range(0, connection.ids().size())
        .mapToObj(
            i ->
                connection.ids().get(i).isEmpty()
                    ? new Slot(connection.server(), unnamed, i)
                    : new Slot(connection.server(), connection.ids().get(i), 0))
        .toList();
  }

  private static StepUndecided unavailable(DeviceSettings device, String why) {
    return new StepUndecided(
        "Could not get the device %s.".formatted(Words.quote(device.title())),
        why,
        "name each device in a step of the feature, and give each phone one name.");
  }
}
