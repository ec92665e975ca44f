package dev.cukesight.judge.check;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.locate.Scopes;
import dev.cukesight.locate.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Scope;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Nearest;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides whether a person could see a text, scrolling if the check allows it. */
final class TextCheck {
  private static final int MOST_SCROLLS = 12;

  private record Finding(Truth seen, Frame frame, List<Element> runs, String why) {}

  private final Observer observer;
  private final Instruction.Check check;

  TextCheck(Observer observer, Instruction.Check check) {
    this.observer = observer;
    this.check = check;
  }

  /** Decides at once. The page is left scrolled as it was. */
  Ruling on(View view) {
    observer.secrets().reveal(check.text());
    Finding finding = search(view);
    Truth holds = check.present() ? finding.seen() : finding.seen().not();
    return new Answer(
            (check.present() ? "to see " : "not to see ")
                + Words.quote(check.text())
                + check.scope().describe(),
            holds,
            finding.why(),
            finding.runs())
        .asRuling(finding.frame(), observer);
  }

  private Finding search(View view) {
    if (check.scope().region() != Scope.Region.SECTION
        && view.alerts().stream().anyMatch(alert -> Words.contains(alert, check.text()))) {
      return new Finding(
          Truth.TRUE,
          view.now(),
          List.of(),
          "it was in the browser's own alert after the last action");
    }
    Finding best = inViewport(view.now());
    // A toast counts for as long as the action is the latest, so an absence cannot be had by
    // outwaiting it.
    for (View.Glimpse glimpse : view.gone()) {
      if (glimpse.layer().kind() == Layer.Kind.TOAST && check.scope().equals(Scope.ANYWHERE)) {
        for (List<Element> runs :
            TextSearch.find(
                check.text(), glimpse.frame().screen().subtree(glimpse.layer().surface()))) {
          best =
              better(
                  best,
                  new Finding(
                      glimpse.frame().canRead(runs),
                      glimpse.frame(),
                      runs,
                      "it was in a toast after the last action"));
        }
      }
    }
    if (best.seen() != Truth.TRUE && check.extent() == Extent.PAGE) {
      best = byScrolling(best, view.now().screen());
    }
    return best.seen() == Truth.FALSE && !check.present() ? doubtAbsence(best, view) : best;
  }

  private Finding inViewport(Frame frame) {
    List<List<Element>> matches = matches(frame.screen());
    if (matches.isEmpty()) {
      return new Finding(Truth.FALSE, frame, List.of(), whatIsThere(frame.screen()));
    }
    Finding best = read(matches.get(0), frame);
    for (int i = 1; i < matches.size() && best.seen() != Truth.TRUE; i++) {
      best = better(best, read(matches.get(i), frame));
    }
    return best;
  }

  private Finding read(List<Element> runs, Frame frame) {
    if (check.present() && runs.stream().anyMatch(frame::isLeftOver)) {
      return new Finding(
          Truth.FALSE, frame, runs, "it is only in a toast left over from an earlier action");
    }
    Truth seen = frame.canRead(runs);
    String why;
    if (seen != Truth.FALSE) {
      why =
          seen == Truth.TRUE
              ? "it is on the screen"
              : "it is in the page, but too faint, moving, or too long for its field, to be sure that it can be read";
    } else if (any(runs, Trait.CLIPPED)) {
      why = "it is in the page, but cut off";
    } else if (any(runs, Trait.SCROLLED_AWAY)) {
      why = "it is in the page, but out of view";
    } else {
      why =
          any(runs, Trait.COVERED)
              ? "it is in the page, but covered"
              : "it is in the page, but cannot be told from its background";
    }
    return new Finding(seen, frame, runs, why);
  }

  private Finding byScrolling(Finding soFar, Screen start) {
    Finding best = soFar;
    Set<String> tried = new HashSet<>();
    Optional<Element> next = nextToReveal(start, tried);
    while (next.isPresent() && best.seen() != Truth.TRUE && tried.size() < MOST_SCROLLS) {
      tried.add(next.get().id());
      observer.device().perform(new Gesture.Reveal(next.get()));
      observer.settle();
      Frame frame = observer.frame();
      best = better(best, inViewport(frame));
      next = nextToReveal(frame.screen(), tried);
    }
    if (!tried.isEmpty()) {
      observer.device().perform(new Gesture.ScrollBack());
    }
    return next.isPresent() && best.seen() == Truth.FALSE
        ? new Finding(
            Truth.UNKNOWN,
            best.frame(),
            best.runs(),
            "the page has it in too many places to look at each")
        : best;
  }

  private Optional<Element> nextToReveal(Screen screen, Set<String> tried) {
    return matches(screen).stream()
        .filter(
            runs ->
                !any(runs, Trait.CLIPPED)
                    && (any(runs, Trait.SCROLLED_AWAY) || any(runs, Trait.COVERED)))
        .map(runs -> runs.get(0))
        .filter(run -> !tried.contains(run.id()))
        .findFirst();
  }

  /** Not finding the text proves nothing on a page that we cannot read. */
  private Finding doubtAbsence(Finding absent, View view) {
    Screen screen = view.now().screen();
    String doubt = "";
    if (screen.activity() == Screen.Activity.LOADING) {
      doubt = "the page is still loading";
    } else if (screen.elements().stream().noneMatch(e -> e.role() == Role.TEXT)) {
      doubt = "the page has no text at all";
    } else if (view.missesATab()) {
      doubt = "the new tab was not read";
    } else if (screen.isMostlyCanvas()) {
      doubt = "most of the screen is a canvas, whose text cannot be read";
    } else if (Scopes.elementsIn(check.scope(), screen).isEmpty()) {
      doubt = whatIsThere(screen);
    }
    return doubt.isEmpty() ? absent : new Finding(Truth.UNKNOWN, view.now(), List.of(), doubt);
  }

  private String whatIsThere(Screen screen) {
    List<Element> inScope = Scopes.elementsIn(check.scope(), screen);
    if (inScope.isEmpty() && !check.scope().equals(Scope.ANYWHERE)) {
      return check.scope().describeAbsence();
    }
    List<String> texts =
        Passage.in(inScope).stream()
            .map(Passage::text)
            .filter(text -> text.length() < 200)
            .limit(2000)
            .toList();
    return !check.present() || texts.isEmpty()
        ? "it is not there"
        : "it is not there; the nearest text is "
            + Words.quote(Nearest.to(check.text(), texts, 1).get(0));
  }

  private List<List<Element>> matches(Screen screen) {
    return TextSearch.find(check.text(), Scopes.elementsIn(check.scope(), screen));
  }

  private static boolean any(List<Element> runs, Trait trait) {
    return runs.stream().anyMatch(run -> run.is(trait));
  }

  private static Finding better(Finding one, Finding other) {
    return other.seen().compareTo(one.seen()) > 0 ? other : one;
  }
}
