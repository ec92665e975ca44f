package dev.cukesight.glue;

import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import io.cucumber.datatable.DataTable;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The canonical steps. Each ends in the same parser as any other sentence. */
record VocabularySteps(Consumer<Sentence> scenario) implements Vocabulary {
  @Override
  public void open(String address) {
    say("I open %s", address);
  }

  @Override
  public void useDevice(String device) {
    scenario.accept(Sentence.of("I am on " + device));
  }

  @Override
  public void click(String label) {
    say("I click %s", label);
  }

  @Override
  public void clickInSection(String label, String section) {
    say("I click %s in the %s section", label, section);
  }

  @Override
  public void clickInDialog(String label) {
    say("I click %s in the dialog", label);
  }

  @Override
  public void type(String text, String field) {
    say("I type %s into %s", text, field);
  }

  @Override
  public void see(String text) {
    say("I see %s", text);
  }

  @Override
  public void seeInSection(String text, String section) {
    say("I see %s in the %s section", text, section);
  }

  @Override
  public void doNotSee(String text) {
    say("I do not see %s", text);
  }

  @Override
  public void screenShows(String claim) {
    scenario.accept(Sentence.of("the screen shows " + claim));
  }

  @Override
  public void screenShowsAll(DataTable claims) {
    scenario.accept(new Sentence("the screen shows:", claims.cells(), "", Sentence.Keyword.NONE));
  }

  @Override
  public void startRecording(String name) {
    say("I start recording %s", name);
  }

  @Override
  public void stopRecording() {
    say("I stop recording");
  }

  @Override
  public void replayLatest(String device) {
    scenario.accept(Sentence.of("I replay recorded script on " + device));
  }

  @Override
  public void replay(String name, String device) {
    scenario.accept(
        Sentence.of("I replay recorded script " + QuotedParts.quote(name) + " on " + device));
  }

  private void say(String wording, String... literals) {
    scenario.accept(
        Sentence.of(wording.formatted(Stream.of(literals).map(QuotedParts::quote).toArray())));
  }
}
