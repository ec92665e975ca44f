package dev.cukesight.judge;

import dev.cukesight.observe.Observer;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Waits for a claim to come true by a deadline. The model is asked again only when the screen has
 * changed, and the screen is watched while it thinks, so that its slowness neither lengthens nor
 * shortens the time.
 */
final class Vigil {
  private static final int MOST_CALLS = 10;
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(150);

  private record Moment(Batch batch, Optional<Brief> brief, String key) {}

  /** The last batch that was judged. */
  record Ending(Batch batch, Brief.Opinions opinions) {}

  private final Observer observer;
  private final Supplier<Batch> looking;
  private final Function<Batch, Optional<Brief>> briefing;
  private final Rulings rulings;
  private final Instant deadline;
  private final Duration betweenRestlessCalls;
  private final Map<String, Ending> judged = new HashMap<>();

  Vigil(
      Observer observer,
      Supplier<Batch> looking,
      Function<Batch, Optional<Brief>> briefing,
      Rulings rulings,
      Instant start,
      Duration time) {
    this.observer = observer;
    this.looking = looking;
    this.briefing = briefing;
    this.rulings = rulings;
    this.deadline = start.plus(time);
    this.betweenRestlessCalls =
        Collections.max(List.of(Duration.ofSeconds(1), time.dividedBy(MOST_CALLS)));
  }

  Ending keep() {
    Moment moment = look();
    boolean steady = true;
    Instant askedAt = Instant.now();
    while (true) {
      boolean last = isOver();
      boolean worthAsking =
          judged.size() < MOST_CALLS - 1
              && (steady || Instant.now().isAfter(askedAt.plus(betweenRestlessCalls)))
              && moment.batch().stepsBefore(Batch.Item::isFalse) > 0;
      Ending ending =
          moment.brief().isEmpty()
              ? new Ending(moment.batch(), Brief.Opinions.NONE)
              : judged.get(moment.key());
      Moment next = moment;
      if (ending == null && (last || worthAsking)) {
        CompletableFuture<Brief.Opinions> hearing = Aside.start(moment.brief().orElseThrow()::hear);
        try {
          while (!hearing.isDone() && !isOver()) {
            next = lookAgain();
          }
        } finally {
          ending = new Ending(moment.batch(), hearing.join());
        }
        judged.put(moment.key(), ending);
        askedAt = Instant.now();
      }
      if (ending != null && (last || rulings.opensGreen(ending.batch(), ending.opinions()))) {
        return ending;
      }
      next = isOver() ? next : lookAgain();
      steady = next.key().equals(moment.key());
      moment = next;
    }
  }

  private Moment lookAgain() {
    observer.pause(
        Collections.min(List.of(BETWEEN_LOOKS, Duration.between(Instant.now(), deadline))));
    return look();
  }

  private Moment look() {
    Batch batch = looking.get();
    Optional<Brief> brief = briefing.apply(batch);
    return new Moment(batch, brief, brief.map(Brief::key).orElse(""));
  }

  private boolean isOver() {
    return !Instant.now().isBefore(deadline);
  }
}
