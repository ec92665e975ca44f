package dev.cukesight.glue;

import io.cucumber.messages.types.Envelope;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventHandler;
import io.cucumber.plugin.event.EventPublisher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Feeds Cucumber's formatters with our messages in place of the run's own. */
final class Relay implements EventPublisher, Consumer<Envelope> {
  private final List<Consumer<Envelope>> handlers = new ArrayList<>();

  Relay(ConcurrentEventListener... formatters) {
    for (ConcurrentEventListener formatter : formatters) {
      formatter.setEventPublisher(this);
    }
  }

  @Override
  public <T> void registerHandlerFor(Class<T> type, EventHandler<T> handler) {
    if (type != Envelope.class) {
      throw new UnsupportedOperationException("Only messages are relayed, not " + type);
    }
    handlers.add(message -> handler.receive(type.cast(message)));
  }

  @Override
  public <T> void removeHandlerFor(Class<T> type, EventHandler<T> handler) {
    throw new UnsupportedOperationException("A formatter listens to the end.");
  }

  @Override
  public void accept(Envelope message) {
    handlers.forEach(handler -> handler.accept(message));
  }
}
