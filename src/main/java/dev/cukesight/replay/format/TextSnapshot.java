package dev.cukesight.replay.format;

import static dev.cukesight.replay.format.TextLists.common;
import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.rewriteAll;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.cukesight.screen.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/**
 * The texts that a screen showed.
 *
 * @param dialog the texts of the dialog in front of the page
 * @param toasts the texts of new toasts and native alerts
 * @param chrome the texts on bars and buttons, which each platform words and places as it likes
 * @param outOfView the texts of the page that only scrolling would show
 * @param values what the fields, lists and switches held
 * @param whole false if the device lists only a part of a page, or is read from its pixels
 * @param address the page's {@link PageAddress}; empty if it is not known
 * @param width the viewport's width in points; 0 if it is not known
 * @param responsive the texts of which the app shows less, or nothing, at other screen sizes
 */
@API(status = INTERNAL)
public record TextSnapshot(
    List<String> page,
    List<String> dialog,
    List<String> toasts,
    @JsonProperty("furniture") List<String> chrome,
    List<String> outOfView,
    List<InputValue> values,
    boolean whole,
    String address,
    int width,
    List<ResponsiveText> responsive) {
  /** Two phones differ by less. */
  private static final double MUCH_WIDER = 1.25;

  /** A text, and the part of it that shows at every screen size. */
  public record ResponsiveText(String text, String rest) {}

  /** What one input held. A checkbox or switch holds "on" or "off". */
  public record InputValue(String label, String value) {
    public static InputValue ofToggle(String label, boolean on) {
      return new InputValue(label, on ? "on" : "off");
    }
  }

  public boolean hasDialog() {
    return !dialog.isEmpty();
  }

  public List<String> front() {
    return hasDialog() ? dialog : page;
  }

  /** Returns the texts in front, without those of bars and buttons. */
  public List<String> content() {
    return FuzzyTextSet.of(chrome).exactlyLacks(front());
  }

  /** Returns the page's texts without those of bars and buttons, whatever lies over the page. */
  public List<String> body() {
    return FuzzyTextSet.of(chrome).exactlyLacks(page);
  }

  public List<String> dialogButtons() {
    return common(dialog, chrome);
  }

  public List<String> inputLabels() {
    return values.stream().map(InputValue::label).toList();
  }

  public List<String> inputTexts() {
    return values.stream().map(InputValue::value).toList();
  }

  /** Returns the texts in front, and the labels of the inputs. */
  public List<String> offered() {
    return concat(front(), inputLabels());
  }

  public List<String> identifyingTexts() {
    return content().stream().anyMatch(Words::hasLetters) && !showsAMenu() ? content() : front();
  }

  /** Returns those of the texts that another screen can be expected to list. */
  public List<String> listableOn(TextSnapshot other, List<String> texts) {
    return other.whole ? texts : FuzzyTextSet.of(outOfView).exactlyLacks(texts);
  }

  public List<String> all() {
    return concat(page, dialog, toasts);
  }

  /** Whether the dialog is a list of things to tap, with no more than a title. */
  public boolean showsAMenu() {
    List<String> said = content();
    return dialog.size() - said.size() > 2
        && said.size() < 3
        && said.stream().allMatch(text -> text.length() < 40 && !text.contains("?"));
  }

  public String dialogText() {
    return String.join(" ", dialog);
  }

  public TextSnapshot withToasts(List<String> more) {
    List<String> both = concat(toasts, more).stream().distinct().toList();
    return new TextSnapshot(
        page, dialog, both, chrome, outOfView, values, whole, address, width, responsive);
  }

  public List<String> responsiveTexts() {
    return responsive.stream().map(ResponsiveText::text).toList();
  }

  public boolean isWiderThan(TextSnapshot other) {
    return other.width > 0 && width > MUCH_WIDER * other.width;
  }

  /** Returns it without the texts that the other screen lacks only for being narrower. */
  public TextSnapshot narrowedTo(TextSnapshot other) {
    if (!isWiderThan(other)) {
      return this;
    }
    FuzzyTextSet kept = FuzzyTextSet.of(other.all());
    Map<String, String> rests = new HashMap<>();
    responsive.stream()
        .filter(each -> !kept.has(each.text))
        .forEach(each -> rests.put(each.text, each.rest));
    UnaryOperator<List<String>> narrowed =
        texts ->
            texts.stream()
                .map(text -> rests.getOrDefault(text, text))
                .filter(text -> !text.isEmpty())
                .toList();
    return new TextSnapshot(
        narrowed.apply(page),
        narrowed.apply(dialog),
        toasts,
        narrowed.apply(chrome),
        narrowed.apply(outOfView),
        values,
        whole,
        address,
        width,
        responsive);
  }

  TextSnapshot reworded(UnaryOperator<String> rewrite) {
    return new TextSnapshot(
        rewriteAll(page, rewrite),
        rewriteAll(dialog, rewrite),
        rewriteAll(toasts, rewrite),
        rewriteAll(chrome, rewrite),
        rewriteAll(outOfView, rewrite),
        values.stream()
            .map(input -> new InputValue(rewrite.apply(input.label), rewrite.apply(input.value)))
            .toList(),
        whole,
        rewrite.apply(address),
        width,
        responsive.stream()
            .map(each -> new ResponsiveText(rewrite.apply(each.text), rewrite.apply(each.rest)))
            .toList());
  }
}
