package dev.cukesight.find;

import dev.cukesight.find.IconCatalogueEntry.Section;
import dev.cukesight.language.Lexicon;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.ElementKind;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Ways to name an element in a sentence, the plainest first. They are guesses until {@link
 * TargetPhraseWriter} proves one.
 */
final class TargetPhraseCandidates {
  private static final List<String> ORDINALS = Lexicon.of("positions").words("ordinal");

  /** The word after an icon font's prefix, such as "comments" in "far fa-comments". */
  private static final Pattern GLYPH =
      Pattern.compile(
          "\\b(?:fa|bi|mdi|ion|glyphicon|icon) (?!(?:fa[srlb]?|icon|only|fw|sm|lg|ios|md)\\b)([a-z]{3,})");

  private static final int MOST_LABELS = 4;
  private static final int MOST_ANCHORS = 3;
  private static final int LONGEST_ANCHOR = 60;

  /** The words for an element when they stand alone, and when they follow an ordinal. */
  private record NounPhrase(String alone, String counted) {
    static NounPhrase the(String words) {
      return new NounPhrase("the " + words, words);
    }
  }

  private final ScreenIndex index;
  private final Screen screen;
  private final ScreenTextQuoter quoter;
  private final Element element;
  private final boolean isPlainText;
  private final boolean isWordless;
  private final String name;
  private final Optional<InputControl> input;

  TargetPhraseCandidates(ScreenIndex index, ScreenTextQuoter quoter, Element element) {
    this.index = index;
    this.screen = index.screen();
    this.quoter = quoter;
    this.element = element;
    this.isPlainText = element.isText() && !element.isClickable();
    this.input = index.inputs().at(element).filter(found -> found.control().equals(element));
    this.isWordless = input.isEmpty() && !isPlainText && !Words.hasLetters(screen.textOf(element));
    this.name = new ElementNamer(index).nameOf(element);
  }

  /** By label or icon, then each of those with a place, and then by kind with a place. */
  List<String> uncounted() {
    List<String> places = places();
    List<String> named = Stream.concat(labelled(), icons()).map(NounPhrase::alone).toList();
    List<String> phrases = new ArrayList<>(named);
    named.forEach(phrase -> places.forEach(place -> phrases.add(phrase + place)));
    for (String kind : kinds()) {
      places.forEach(place -> phrases.add("the " + kind + place));
      phrases.add("the " + kind);
    }
    return phrases;
  }

  /** For each way to count, the phrases from "the first" on. */
  List<List<String>> counted() {
    // A phone lists only what is in view, while a run counts from the top of the list.
    if (screen.canBeExplored()) {
      return List.of();
    }
    List<String> places =
        Stream.concat(places().stream().filter(e -> e.startsWith(" in ")).limit(4), Stream.of(""))
            .toList();
    Stream<String> named =
        Stream.concat(labelled().limit(2), icons().limit(1)).map(NounPhrase::counted);
    return Stream.concat(named, kinds().stream())
        .flatMap(words -> places.stream().map(place -> words + place))
        .map(words -> ORDINALS.stream().map(ordinal -> "the " + ordinal + " " + words).toList())
        .toList();
  }

  /** The places that the element may be said to be in, each with its leading space. */
  List<String> places() {
    List<Element> ancestors = screen.lineage(element).skip(1).toList();
    List<String> places = new ArrayList<>();
    if (index.overlayFinder().isIn(Overlay.Kind.DIALOG, element)) {
      places.add(" in the dialog");
    }
    Set<String> anchors = new LinkedHashSet<>();
    for (Element box : ancestors) {
      if (anchors.size() < MOST_ANCHORS) {
        String kind = isInAWideRow(box) ? " row" : " section";
        titleOf(box).filter(anchors::add).ifPresent(title -> places.add(" in the " + title + kind));
      }
    }
    List<String> landmarks =
        ancestors.stream()
            .flatMap(box -> landmarkOf(box).stream())
            .distinct()
            .map(landmark -> " in the " + landmark)
            .toList();
    // Outside a row, "the header" is a plainer place than the first word that stands in it.
    boolean inARow =
        ancestors.stream()
            .anyMatch(
                e -> e.is(Trait.ROW) && screen.runsIn(e).size() > screen.runsIn(element).size());
    places.addAll(inARow ? places.size() : 0, landmarks);
    anchors.forEach(anchor -> places.add(" next to " + anchor));
    return places;
  }

  private Stream<NounPhrase> labelled() {
    return labels()
        .flatMap(label -> quoter.quoted(label).stream())
        .distinct()
        .limit(MOST_LABELS)
        .flatMap(
            label ->
                Stream.concat(
                    Stream.of(new NounPhrase(label, label)),
                    kinds().stream().map(kind -> NounPhrase.the(label + " " + kind))));
  }

  /** Words come before numbers, and a part before the whole, as a count or a price will change. */
  private Stream<String> labels() {
    if (input.isPresent()) {
      return new ControlFinder(index).labelsOf(input.get());
    }
    if (isPlainText) {
      return element.is(Trait.MASKED) ? Stream.empty() : Stream.of(name);
    }
    List<Element> runs =
        screen.runsIn(element).stream().filter(run -> !run.is(Trait.MASKED)).toList();
    Stream<String> names =
        screen.subtree(element).stream()
            .filter(e -> !e.is(Trait.MASKED) && !e.name().isEmpty())
            .map(Element::name);
    return Stream.of(
            TextPassage.in(runs).stream().limit(2).map(TextPassage::text),
            runs.stream().limit(1).map(Element::text),
            names.limit(2),
            Stream.of(screen.textOf(element)).filter(whole -> runs.equals(screen.runsIn(element))))
        .flatMap(labels -> labels)
        .sorted(
            Comparator.comparing((String label) -> !Words.hasLetters(label))
                .thenComparing(label -> !StringUtils.getDigits(label).isEmpty()));
  }

  private Stream<NounPhrase> icons() {
    return index.icons().in(isWordless ? screen.subtree(element) : List.of()).stream()
        .limit(1)
        .flatMap(this::namesOfIcon)
        .distinct()
        .limit(3)
        .map(icon -> NounPhrase.the(icon + " icon"));
  }

  private Stream<String> namesOfIcon(Element icon) {
    String markup = quoter.secrets().redactMarkup(index.icons().markupOf(icon));
    return Stream.concat(
        index.icons().namesOf(List.of(icon), Section.RECORDED, Section.NAMED),
        GLYPH.matcher(markup).results().map(glyph -> glyph.group(1)));
  }

  private List<String> kinds() {
    List<String> kinds = new ArrayList<>();
    if (input.isPresent()) {
      kinds.add(input.get().noun().word());
    } else if (element.isAny(Role.BUTTON, Role.LINK, Role.TAB, Role.OPTION, Role.IMAGE)) {
      kinds.add(element.role().word());
    }
    if (isWordless) {
      kinds.add(ElementKind.ICON.word());
    }
    return kinds;
  }

  private boolean isInAWideRow(Element box) {
    return screen.isInside(box, 3, e -> e.is(Trait.ROW) && e.box().width() > 2 * e.box().height());
  }

  private static Optional<String> landmarkOf(Element box) {
    return Stream.of(Trait.SIDEBAR, Trait.HEADER, Trait.FOOTER, Trait.NAVIGATION)
        .filter(box::is)
        .findFirst()
        .map(trait -> trait.name().toLowerCase(Locale.ROOT))
        .or(
            () ->
                box.role() == Role.POPUP ? Optional.of(ElementKind.MENU.word()) : Optional.empty());
  }

  /** A box's first heading, or else its first text, other than the element's own. */
  private Optional<String> titleOf(Element box) {
    List<TextPassage> texts = screen.passagesIn(box).stream().filter(this::mayBeATitle).toList();
    return Ranks.preferring(texts, text -> screen.isInside(text.first(), Role.HEADING)).stream()
        .findFirst()
        .flatMap(text -> quoter.quoted(text.text()));
  }

  private boolean mayBeATitle(TextPassage passage) {
    return passage.runs().stream().noneMatch(e -> screen.holds(element, e) || e.is(Trait.MASKED))
        && passage.text().length() <= LONGEST_ANCHOR
        && Words.hasLetters(passage.text())
        && !passage.text().equals(name);
  }
}
