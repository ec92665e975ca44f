package dev.cukesight.find;

import dev.cukesight.observe.Overlay;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Ways to name an element in a sentence, the plainest first. They are only guesses until {@link
 * TargetPhraseWriter} proves one.
 */
final class TargetPhraseCandidates {
  private static final List<String> ORDINALS =
      List.of(
          "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
          "tenth");

  /** What an icon font's class says after its prefix, as "comments" in "far fa-comments". */
  private static final Pattern GLYPH =
      Pattern.compile(
          "\\b(?:fa|bi|mdi|ion|glyphicon|icon) (?!(?:fa[srlb]?|icon|only|fw|sm|lg|ios|md)\\b)([a-z]{3,})");

  private static final int MOST_LABELS = 4;
  private static final int MOST_ANCHORS = 3;
  private static final int LONGEST_ANCHOR = 60;
  private static final int HIGHEST_ORDINAL = 30;

  /** Words for a thing, and the same after "the second". */
  private record NounPhrase(String alone, String counted) {
    static NounPhrase the(String words) {
      return new NounPhrase("the " + words, words);
    }
  }

  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final ScreenTextQuoter quoter;
  private final boolean isText;
  private final String text;
  private final Element element;
  private final Optional<InputControl> input;

  TargetPhraseCandidates(ScreenIndex screenIndex, ScreenTextQuoter quoter, Element element) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
    this.quoter = quoter;
    this.element = element;
    this.isText = element.role() == Role.TEXT && !element.isClickable();
    this.input = screenIndex.inputs().at(element).filter(found -> found.control().equals(element));
    this.text = new ElementNamer(screenIndex).nameOf(element);
  }

  /** By label, by label and kind, as an icon, each of those in a place, and by kind in a place. */
  List<String> uncounted() {
    List<String> places = places();
    List<NounPhrase> named = Stream.concat(labelled().stream(), icons().stream()).toList();
    return Stream.of(
            named.stream().map(NounPhrase::alone),
            named.stream()
                .flatMap(nounPhrase -> places.stream().map(place -> nounPhrase.alone() + place)),
            kinds().stream()
                .flatMap(
                    kind ->
                        Stream.concat(places.stream(), Stream.of(""))
                            .map(place -> "the " + kind + place)))
        .flatMap(Function.identity())
        .toList();
  }

  /** For each way to count, its names from "the first" on. */
  List<List<String>> counted() {
    // A phone lists only what is in view, while a run counts from the top of the list.
    if (screen.canBeExplored()) {
      return List.of();
    }
    List<String> places = places();
    return Stream.concat(
            Stream.concat(labelled().stream().limit(2), icons().stream().limit(1))
                .map(NounPhrase::counted),
            kinds().stream())
        .flatMap(
            head ->
                Stream.concat(
                        places.stream().filter(place -> place.startsWith(" in ")).limit(4),
                        Stream.of(""))
                    .map(
                        place ->
                            IntStream.rangeClosed(1, HIGHEST_ORDINAL)
                                .mapToObj(n -> "the " + ordinal(n) + " " + head + place)
                                .toList()))
        .toList();
  }

  private static String ordinal(int n) {
    return n <= ORDINALS.size()
        ? ORDINALS.get(n - 1)
        : n + (n == 21 ? "st" : n == 22 ? "nd" : n == 23 ? "rd" : "th");
  }

  private List<NounPhrase> labelled() {
    return labels()
        .flatMap(label -> quoter.quoted(label).stream())
        .distinct()
        .limit(MOST_LABELS)
        .flatMap(
            label ->
                Stream.concat(
                    Stream.of(new NounPhrase(label, label)),
                    kinds().stream().map(kind -> NounPhrase.the(label + " " + kind))))
        .toList();
  }

  /** Words come before numbers, and a part before the whole, as a count or a price will change. */
  private Stream<String> labels() {
    if (input.isPresent()) {
      return new ControlFinder(screenIndex).labelsOf(input.get());
    }
    if (isText) {
      return element.is(Trait.MASKED) ? Stream.empty() : Stream.of(text);
    }
    List<Element> runs =
        screen.runsIn(element).stream().filter(run -> !run.is(Trait.MASKED)).toList();
    Stream<String> texts =
        Stream.concat(
            TextPassage.in(runs).stream().limit(2).map(TextPassage::text),
            runs.stream().limit(1).map(Element::text));
    Stream<String> names =
        screen.subtree(element).stream()
            .filter(e -> !e.is(Trait.MASKED))
            .map(Element::name)
            .filter(name -> !name.isEmpty())
            .limit(2);
    Stream<String> whole =
        runs.equals(screen.runsIn(element)) ? Stream.of(screen.textOf(element)) : Stream.empty();
    return Stream.of(texts, names, whole)
        .flatMap(Function.identity())
        .sorted(
            Comparator.comparing((String label) -> !Words.hasLetters(label))
                .thenComparing(label -> !StringUtils.getDigits(label).isEmpty()));
  }

  private List<NounPhrase> icons() {
    IconFinder iconFinder = new IconFinder(screen);
    List<Element> own =
        input.isPresent() || isText || Words.hasLetters(screen.textOf(element))
            ? List.of()
            : iconFinder.in(screen.subtree(element));
    return own.stream()
        .limit(1)
        .flatMap(
            icon ->
                Stream.concat(
                    iconFinder.namesOf(
                        List.of(icon),
                        IconCatalogueEntry.Section.RECORDED,
                        IconCatalogueEntry.Section.NAMED),
                    GLYPH
                        .matcher(quoter.secrets().redactMarkup(iconFinder.wordsOf(icon)))
                        .results()
                        .map(glyph -> glyph.group(1))))
        .distinct()
        .limit(3)
        .map(name -> NounPhrase.the(name + " icon"))
        .toList();
  }

  private List<String> kinds() {
    if (input.isPresent()) {
      return List.of(input.get().noun().word());
    }
    List<String> kinds = new ArrayList<>();
    if (Set.of(Role.BUTTON, Role.LINK, Role.TAB, Role.OPTION, Role.IMAGE)
        .contains(element.role())) {
      kinds.add(element.role().word());
    }
    if (!isText && !Words.hasLetters(screen.textOf(element))) {
      kinds.add("icon");
    }
    return kinds;
  }

  /** Each with its leading space. */
  List<String> places() {
    List<Element> around = screen.lineage(element).skip(1).toList();
    List<String> places = new ArrayList<>();
    if (screenIndex.overlayFinder().isIn(Overlay.Kind.DIALOG, element)) {
      places.add(" in the dialog");
    }
    Set<String> anchors = new LinkedHashSet<>();
    for (Element box : around) {
      if (anchors.size() < MOST_ANCHORS) {
        titleOf(box)
            .filter(anchors::add)
            .ifPresent(
                title -> {
                  boolean inARow =
                      screen
                          .lineage(box)
                          .limit(3)
                          .anyMatch(e -> e.is(Trait.ROW) && e.box().width() > 2 * e.box().height());
                  places.add(" in the " + title + (inARow ? " row" : " section"));
                });
      }
    }
    List<String> parts =
        around.stream()
            .flatMap(box -> partOf(box).stream())
            .distinct()
            .map(part -> " in the " + part)
            .toList();
    // A header is a plainer place than the first word that happens to stand in it.
    places.addAll(
        around.stream()
                .anyMatch(
                    e -> e.is(Trait.ROW) && screen.runsIn(e).size() > screen.runsIn(element).size())
            ? places.size()
            : 0,
        parts);
    anchors.forEach(anchor -> places.add(" next to " + anchor));
    return places;
  }

  private static Optional<String> partOf(Element box) {
    return Stream.of(Trait.SIDEBAR, Trait.HEADER, Trait.FOOTER, Trait.NAVIGATION)
        .filter(box::is)
        .findFirst()
        .map(trait -> trait.name().toLowerCase(Locale.ROOT))
        .or(() -> box.role() == Role.POPUP ? Optional.of("menu") : Optional.empty());
  }

  /** Its first heading, or else its first words, other than the thing's own. */
  private Optional<String> titleOf(Element box) {
    List<TextPassage> passages =
        TextPassage.in(screen.runsIn(box)).stream()
            .filter(
                passage ->
                    passage.runs().stream()
                        .noneMatch(run -> screen.holds(element, run) || run.is(Trait.MASKED)))
            .filter(
                passage ->
                    passage.text().length() <= LONGEST_ANCHOR
                        && Words.hasLetters(passage.text())
                        && !passage.text().equals(text))
            .toList();
    return Stream.concat(
            passages.stream()
                .filter(
                    passage ->
                        screen
                            .lineage(passage.runs().get(0))
                            .anyMatch(e -> e.role() == Role.HEADING)),
            passages.stream())
        .findFirst()
        .flatMap(passage -> quoter.quoted(passage.text()));
  }
}
