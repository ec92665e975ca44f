package dev.cukesight.replay;

import dev.cukesight.observe.Layers;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.ModelSettings;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives the answers that the screens alone prove, and is unsure of all else. */
final class BuiltInMatcher implements RedundancyMatcher {
  static final String SCROLL = "scroll down";

  /** From the way out that agrees to least, to the one that agrees to most. */
  private static final List<Pattern> WAYS_OUT =
      Stream.of(
              "(close|dismiss)( .*)?|[x×✕✖]|关闭",
              "not now|no,? thanks?( you)?|(maybe )?later|skip( ad)?|got it|跳过|以后再说|知道了",
              "don't allow|deny|decline|reject( all)?|cancel|不允许|拒绝|取消",
              "ok(ay)?|done|continue|allow|accept( all)?( cookies)?|(i )?agree|好的?|允许|同意")
          .map(Pattern::compile)
          .toList();

  private static final Pattern MENU =
      Pattern.compile("\\b(menu|more|navigation|drawer|profile|account|me)\\b|菜单|更多|我的");

  @Override
  public String name() {
    return "the built-in matcher";
  }

  @Override
  public Advice advise(Difference difference) {
    Screen screen = difference.screen();
    Optional<String> redundant = difference.proofOfRedundancy();
    if (redundant.isPresent()) {
      return new Advice.Skip(redundant.get());
    }
    if (!difference.now().dialog().isEmpty()) {
      boolean recordedToo =
          Snapshots.mostlyIn(difference.step().before().dialog(), difference.now().dialog());
      return recordedToo
          ? unsure()
          : closeOverlay(screen).map(Advice.class::cast).orElseGet(BuiltInMatcher::unsure);
    }
    List<Element> ways =
        difference.controls().stream()
            .filter(
                e ->
                    !e.is(Trait.SELECTED)
                        && !difference.inserted().contains(screen.labelOf(e))
                        && !Stakes.changesData(screen.labelOf(e)))
            .toList();
    // Leaving the screen cannot help a step that acts on what this screen shows.
    boolean mayLeave =
        difference.step().action() == Recording.Action.CLICK
            && !Stakes.changesData(difference.step().control().label());
    Optional<Element> way =
        Stream.concat(
                ways.stream().filter(e -> isMenu(screen.labelOf(e))),
                ways.stream().filter(e -> e.role() == Role.TAB))
            .filter(e -> mayLeave)
            .findFirst();
    if (way.isPresent()) {
      return new Advice.Insert(way, "the control may be under this menu or tab");
    }
    boolean moreBelow =
        screen.elements().stream()
            .anyMatch(
                e -> e.is(Trait.SCROLLED_AWAY) && e.box().bottom() > screen.viewport().bottom());
    return moreBelow
        ? new Advice.Insert(Optional.empty(), "the control may load further down")
        : unsure();
  }

  /** Empty when the dialog in front has no plain way out, or may matter. */
  static Optional<Advice.Insert> closeOverlay(Screen screen) {
    List<Element> inDialog =
        Layers.dialogsOn(screen).stream()
            .flatMap(dialog -> screen.subtree(dialog.surface()).stream())
            .distinct()
            .toList();
    List<Element> controls = inDialog.stream().filter(Element::isClickable).toList();
    // A notice with one button and no known subject may be an error in words that we do not know.
    boolean incidental = Stakes.isIncidental(Snapshots.of(screen).dialogText());
    boolean offersSomething =
        controls.stream()
            .map(screen::labelOf)
            .anyMatch(
                label ->
                    WAYS_OUT.stream().noneMatch(way -> way.matcher(Words.label(label)).matches()));
    return WAYS_OUT.stream()
        .limit(incidental ? WAYS_OUT.size() : offersSomething ? WAYS_OUT.size() - 1 : 0)
        .flatMap(
            wording ->
                controls.stream()
                    .filter(e -> wording.matcher(Words.label(screen.labelOf(e))).matches()))
        .findFirst()
        .map(
            control ->
                new Advice.Insert(
                    Optional.of(control),
                    "an overlay that the recording did not have is in the way: "
                        + Words.quote(Passage.in(inDialog).get(0).text())));
  }

  private static boolean isMenu(String label) {
    return StringUtils.split(label).length <= 3 && MENU.matcher(Words.label(label)).find();
  }

  private static Advice unsure() {
    return new Advice.Unsure(
        "the screens alone do not prove whether the step can be skipped, or what should be done first",
        "if the platform is meant to differ here, name a model: "
            + ModelSettings.HOW_TO_NAME_ONE
            + ".");
  }
}
