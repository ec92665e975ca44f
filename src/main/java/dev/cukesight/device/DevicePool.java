package dev.cukesight.device;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DeviceSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Lends each device to one scenario at a time. One instance serves all threads. */
@API(status = INTERNAL)
public final class DevicePool {
  /** A device by its server and id, so that two names for one phone share it. */
  private record Slot(String server, String device, int place) {}

  private final Map<Slot, Borrower> lent = new HashMap<>();
  private final Set<Borrower> waiting = new HashSet<>();

  /** The devices that one scenario holds. */
  public final class Borrower implements AutoCloseable {
    private final Map<String, String> idsByName = new HashMap<>();

    private Borrower() {}

    /**
     * Waits until the device is free, and returns its id. The scenario's other devices are taken at
     * the same moment, or two scenarios could each hold what the other waits for.
     */
    public String borrow(DeviceSettings device, List<DeviceSettings> others) {
      synchronized (DevicePool.this) {
        List<DeviceSettings> wanted =
            Stream.concat(Stream.of(device), others.stream())
                .filter(
                    each -> each.connection().isPresent() && !idsByName.containsKey(each.name()))
                .distinct()
                .toList();
        try {
          while (!takeAll(wanted)) {
            waiting.add(this);
            if (!idsByName.isEmpty() && waiting.containsAll(lent.values())) {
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
        return requireNonNull(idsByName.get(device.name()));
      }
    }

    private boolean takeAll(List<DeviceSettings> wanted) {
      Map<Slot, DeviceSettings> found = new HashMap<>();
      for (DeviceSettings device : wanted) {
        List<Slot> free = new ArrayList<>(slotsOf(device));
        free.removeIf(slot -> lent.containsKey(slot) || found.containsKey(slot));
        if (free.isEmpty()) {
          return false;
        }
        found.put(free.get(0), device);
      }
      found.forEach(
          (slot, device) -> {
            lent.put(slot, this);
            List<String> ids = device.connection().orElseThrow().ids();
            idsByName.put(device.name(), ids.get(slotsOf(device).indexOf(slot)));
          });
      return true;
    }

    /** Gives all the devices back. */
    @Override
    public void close() {
      synchronized (DevicePool.this) {
        lent.values().removeIf(this::equals);
        idsByName.clear();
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
        connection.platform().hasOneSession()
            ? connection.platform() + connection.capabilities()
            : device.name();
    List<Slot> slots = new ArrayList<>();
    for (String id : connection.ids()) {
      slots.add(
          id.isEmpty()
              ? new Slot(connection.server(), unnamed, slots.size())
              : new Slot(connection.server(), id, 0));
    }
    return slots;
  }

  private static StepUndecided unavailable(DeviceSettings device, String why) {
    return new StepUndecided(
        "Could not get the device %s.".formatted(Words.quote(device.title())),
        why,
        "name each device in a step of the feature, and give each phone one name.");
  }
}
