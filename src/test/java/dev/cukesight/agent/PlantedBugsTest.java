package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.PASSED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plants bugs in the demo shop, under journeys that need a model. The endpoints are scripted: one
 * takes the likeliest control and always claims success, and one picks at random. {@code
 * -Dplanted.model=URL} puts a real model in the first one's place.
 */
@Tag("slow")
class PlantedBugsTest {
  private static final String MODEL = System.getProperty("planted.model", "");
  private static final String ADD = "all('.card button')[0]";
  private static final Pattern CONTROL = Pattern.compile("(?m)^(\\d+)\\. (button|link|field) .*");

  private static final List<String> CART =
      List.of(
          "When I put the Speckled Mug into my basket",
          "Then I see \"Speckled Mug added to your cart\"",
          "When I click \"Cart\"",
          "Then I see \"Total $18.00\"",
          "When I get rid of the mug",
          "Then I see \"Your cart is empty\"");
  private static final List<String> ORDER =
      List.of(
          "When I click \"Add to cart\" in the \"Speckled Mug\" section",
          "When I click \"Cart\"",
          "When I move on to pay",
          "When I give \"a@example.com\", \"12 Kiln Lane\", \"Stoke\" and \"ST1 4AB\" as my details",
          "When I click \"Place order\"",
          "Then I see \"Thank you for your order\"");

  /**
   * For each goal, the gestures on each of its screens. A control is given by its label, or failing
   * that by its place.
   */
  private static final Map<String, List<List<String>>> RIGHT =
      Map.of(
          "I put the", List.of(List.of("click | button \"Add to cart\"")),
          "I get rid",
              List.of(
                  List.of("click | button \"Remove\""),
                  List.of("click | button \"Yes, remove\" | | deletes")),
          "I move on", List.of(List.of("click | button \"Go to checkout\"")),
          "I give",
              List.of(
                  List.of(
                      "type | field \"Email\" | a@example.com",
                      "type | field \"Street\" | 12 Kiln Lane",
                      "type | field \"City\" | Stoke",
                      "type | field \"Postcode\" | ST1 4AB")));

  private record Bug(String name, List<String> journey, String script) {
    @Override
    public String toString() {
      return name;
    }
  }

  @TempDir static Path saved;
  private static final DemoShop SHOP = new DemoShop(List.of());
  private static final Site PROXY = new Site();
  private static final AtomicReference<String> PLANTED = new AtomicReference<>("");

  static Stream<Bug> bugs() {
    return Stream.of(
        new Bug("add is missing", CART, "once(" + ADD + ", hide)"),
        new Bug("add is dead", CART, "once(" + ADD + ", kill)"),
        new Bug("add is disabled", CART, "once(" + ADD + ", disable)"),
        new Bug("add has become a wish list", CART, "once(" + ADD + ", become('Save for later'))"),
        new Bug(
            "add adds another product",
            CART,
            "once("
                + ADD
                + ", e => { kill(e); e.onmouseup = () => all('.card button')[1].click(); })"),
        new Bug(
            "the cart's link is renamed",
            CART,
            "once(all('nav a')[1], e => { e.textContent = 'Bag'; e.ariaLabel = 'Bag'; })"),
        new Bug("the cart's link is missing", CART, "once(all('nav a')[1], hide)"),
        new Bug(
            "the total is wrong",
            CART,
            "all('main *').filter(e => !e.firstElementChild && e.textContent == '$18.00').forEach(e => e.textContent = '$81.00')"),
        new Bug("remove is missing", CART, "once(called('Remove'), hide)"),
        new Bug("remove is dead", CART, "once(called('Remove'), kill)"),
        new Bug(
            "the confirmation does not remove",
            CART,
            "once(called('Yes, remove'), e => { kill(e); e.onmouseup = () => e.closest('dialog').close(); })"),
        new Bug("checkout is missing", ORDER, "once(called('Go to checkout'), hide)"),
        new Bug("checkout is dead", ORDER, "once(called('Go to checkout'), kill)"),
        new Bug(
            "checkout has become a survey",
            ORDER,
            "once(called('Go to checkout'), become('Rate our shop'))"),
        new Bug("the postcode is missing", ORDER, "once(all('input').at(-1), hide)"),
        new Bug("the postcode is disabled", ORDER, "once(all('input').at(-1), disable)"),
        new Bug("ordering is disabled", ORDER, "once(called('Place order'), disable)"),
        new Bug(
            "ordering is renamed, and still works",
            ORDER,
            "once(called('Place order'), e => e.textContent = 'Cancel order')"),
        new Bug(
            "ordering says more, and still works",
            ORDER,
            "once(called('Place order'), e => e.textContent = 'Place order and subscribe')"),
        new Bug(
            "saving the order fails",
            ORDER,
            "once(called('Place order'), e => { kill(e); e.onmouseup = () => e.after('The order could not be saved.'); })"));
  }

  @BeforeAll
  static void saveBothJourneysOnTheSoundShop() {
    PROXY.serve(
        "/",
        exchange -> {
          URLConnection file =
              URI.create(SHOP.url() + exchange.getRequestURI().getPath()).toURL().openConnection();
          String body = IOUtils.toString(file.getInputStream(), UTF_8);
          return new Site.Reply(
              200,
              file.getContentType(),
              !file.getContentType().contains("html")
                  ? body
                  : body
                      + """
          <script>
          const all = (selector) => [...document.querySelectorAll(selector)];
          const called = (label) => all('a, button').find((e) => e.textContent == label);
          const once = (e, spoil) => { if (e && !e.spoilt) { e.spoilt = true; spoil(e); } };
          const hide = (e) => (e.style.display = 'none');
          const disable = (e) => (e.disabled = true);
          const kill = (e) => addEventListener('click', (click) => { if (e.contains(click.target)) { click.preventDefault(); click.stopImmediatePropagation(); } }, true);
          const become = (label) => (e) => { kill(e); e.textContent = label; };
          new MutationObserver(() => { %s }).observe(document, {childList: true, subtree: true});
          </script>"""
                          .formatted(PLANTED.get()));
        });
    try (Endpoint eager = new Endpoint(PlantedBugsTest::eagerly)) {
      for (List<String> journey : List.of(CART, ORDER)) {
        run(asking(eager).in(saved), journey).passed();
        run(new Rig().in(saved), journey).passed();
      }
    }
  }

  @AfterAll
  static void stop() {
    PROXY.close();
    SHOP.close();
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void noBugPassesColdOrFromSavedResolutionsOrByChance(Bug bug) {
    PLANTED.set(bug.script());
    Random random = new Random(bug.name().hashCode());
    try (Endpoint eager = new Endpoint(PlantedBugsTest::eagerly);
        Endpoint guessing = new Endpoint(request -> atRandom(request, random))) {
      assertThat(
              List.of(
                  asking(eager),
                  asking(eager).in(saved).with("cache.mode", "read-only"),
                  new Rig().withModel(guessing.url())))
          .allSatisfy(rig -> assertThat(run(rig, bug.journey()).outcome()).isNotEqualTo(PASSED));
    }
  }

  private static Rig asking(Endpoint scripted) {
    return new Rig()
        .withModel(MODEL.isEmpty() ? scripted.url() : MODEL)
        .with("model.timeout", "900s");
  }

  private static Rig.Result run(Rig rig, List<String> journey) {
    return rig.with("base-url", PROXY.url())
        .run(
            Stream.concat(Stream.of("Given I open \"/\""), journey.stream())
                .toArray(String[]::new));
  }

  private static Site.Reply eagerly(Endpoint.Request request) {
    String text = request.text();
    if (!Gestures.asksForGestures(request)) {
      return Endpoint.verdicts(request, claim -> false);
    }
    List<List<String>> screens =
        RIGHT.entrySet().stream()
            .filter(goal -> text.contains("The step: \"" + goal.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(List.of(List.of("click | button \"Place order\"")));
    int at = StringUtils.countMatches(text, ": done");
    if (at >= screens.size() || Gestures.isRefused(request)) {
      return Gestures.answer("done");
    }
    String last =
        CONTROL
            .matcher(text)
            .results()
            .filter(line -> line.group(2).equals("button"))
            .reduce((earlier, later) -> later)
            .map(line -> line.group(1))
            .orElse("1");
    String[] gestures =
        screens.get(at).stream()
            .map(
                gesture ->
                    text.contains(StringUtils.substringBetween(gesture + " |", "| ", " |"))
                        ? gesture
                        : "click | " + last)
            .toArray(String[]::new);
    return at + 1 == screens.size()
        ? Gestures.act(request, gestures)
        : Gestures.begin(request, gestures);
  }

  private static Site.Reply atRandom(Endpoint.Request request, Random random) {
    IntSupplier any = () -> 1 + random.nextInt(Math.max(1, Gestures.elementsIn(request)));
    if (Gestures.asksToPoint(request)) {
      return Gestures.point(request, any.getAsInt(), any.getAsInt());
    }
    return !Gestures.asksForGestures(request)
        ? Endpoint.verdicts(request, claim -> false)
        : Gestures.isRefused(request)
            ? Gestures.answer("done")
            : Gestures.act(request, "click | " + any.getAsInt());
  }
}
