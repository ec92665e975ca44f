package dev.cukesight.device.harmony;

import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.StructureDetector;
import dev.cukesight.device.phone.TraitSetBuilder;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What each of ArkUI's components is. Those of a web page have Chromium's roles, in lower case.
 *
 * @param density pixels to a point
 */
record ArkUiNodeMapper(double density, ArkUiOverlays layers) {
  private static final double FAINTEST = .05;

  /** Their text is an address, a share of an unknown total, or a value that only code sees. */
  private static final Pattern NO_LABEL =
      Pattern.compile("Web|rootWebArea|Video|Progress|Checkbox|CheckboxGroup|Radio");

  /** Any other's text is for a screen reader. */
  private static final Pattern DRAWS_ITS_TEXT =
      Pattern.compile(
          "Text|Span|Button|Select|Option|MenuItem|Hyperlink|Marquee|Text(Clock|Timer)");

  private static final Pattern WEB_PROSE =
      Pattern.compile("staticText|paragraph|heading|labelText|strong");

  /** What a node has from those around it. */
  private record InheritedState(
      double opacity, boolean disabled, String parent, boolean inAPicker) {
    InheritedState inside(LayoutDumpNode widget) {
      return new InheritedState(
          opacity * widget.opacity(),
          disabled || widget.attributes().enabled().equals("false"),
          widget.type(),
          inAPicker || widget.is("TextPicker", "DatePicker", "TimePicker"));
    }
  }

  /** Nothing, if it does not show. A box without an area gives way to what overflows it. */
  List<NativeNode> of(LayoutDumpNode window) {
    return of(window, new InheritedState(1, false, "", false));
  }

  private List<NativeNode> of(LayoutDumpNode widget, InheritedState around) {
    InheritedState own = around.inside(widget);
    Box box = widget.box(density);
    if (own.opacity() < FAINTEST
        || (widget.attributes().visible().equals("false") && box.area() > 0)) {
      return List.of();
    }
    List<NativeNode> children = new ArrayList<>();
    for (LayoutDumpNode child : inDrawingOrder(widget.children())) {
      children.addAll(of(child, own));
    }
    if (box.area() == 0) {
      return children;
    }
    Role role = roleOf(widget, around, children);
    NativeNode node =
        new NativeNode(
            role,
            (widget.type() + " " + widget.attributes().id()).strip(),
            "",
            "",
            "",
            box,
            traitsOf(widget, role, own),
            "",
            layers.stacked(children));
    return List.of(layers.shaped(widget, structured(widget, worded(widget, node))));
  }

  /** The tree's order is the reading order, so it gives way only where it misleads. */
  private List<LayoutDumpNode> inDrawingOrder(List<LayoutDumpNode> siblings) {
    Comparator<LayoutDumpNode> height =
        Comparator.comparingLong(widget -> NumberUtils.toLong(widget.attributes().zIndex()));
    List<LayoutDumpNode> sorted = siblings.stream().sorted(height).toList();
    if (sorted.equals(siblings)) {
      return siblings;
    }
    for (int at = 0; at < siblings.size(); at++) {
      for (LayoutDumpNode later : siblings.subList(at + 1, siblings.size())) {
        if (height.compare(siblings.get(at), later) > 0
            && siblings.get(at).box(density).within(later.box(density)).grown(-1).area() > 0) {
          return sorted;
        }
      }
    }
    return siblings;
  }

  private static Role roleOf(
      LayoutDumpNode widget, InheritedState around, List<NativeNode> children) {
    if (around.inAPicker() && widget.is("Column") && widget.attributes().scrollable()) {
      return Role.CHOOSER;
    }
    if (around.parent().equals("TabBar") && widget.attributes().clickable()) {
      return Role.TAB;
    }
    boolean speaks = children.stream().anyMatch(NativeNode::hasLabelOrText);
    return switch (widget.type()) {
      case "TextInput", "TextArea", "SearchField", "RichEditor", "textField", "searchBox" ->
          Role.FIELD;
      case "Search" ->
          children.stream().anyMatch(child -> child.role() == Role.FIELD) ? Role.OTHER : Role.FIELD;
      case "Button" -> around.inAPicker() ? Role.OTHER : Role.BUTTON;
      case "BackButton", "button" -> Role.BUTTON;
      case "Toggle", "Checkbox", "CheckboxGroup", "Radio", "checkBox", "radioButton", "switch" ->
          Role.TOGGLE;
      case "Select", "comboBoxSelect", "popUpButton" -> Role.CHOOSER;
      case "Option", "MenuItem" -> Role.OPTION;
      case "Slider" -> Role.SLIDER;
      case "Progress", "LoadingProgress" -> Role.PROGRESS;
      case "Hyperlink", "link" -> Role.LINK;
      case "tab" -> Role.TAB;
      case "heading" -> Role.HEADING;
      case "TitleBar" -> Role.BAR;
      case "Image", "SymbolGlyph", "QRCode", "image" -> Role.IMAGE;
      case "XComponent", "Canvas", "Web", "canvas" -> speaks ? Role.OTHER : Role.CANVAS;
      default -> widget.attributes().checkable() ? Role.TOGGLE : Role.OTHER;
    };
  }

  private Set<Trait> traitsOf(LayoutDumpNode widget, Role role, InheritedState own) {
    LayoutDumpNode.Attributes its = widget.attributes();
    Box box = widget.box(density);
    double alpha = widget.alpha() * own.opacity();
    // The Swiper of Tabs would change the tab.
    boolean scrolls =
        its.scrollable()
            && role == Role.OTHER
            && !own.inAPicker()
            && !widget.is("Swiper", "Tabs", "Search");
    boolean on = role == Role.TOGGLE ? its.checked() : its.selected() && role != Role.FIELD;
    TraitSetBuilder traits = new TraitSetBuilder();
    traits.mark(
        Trait.CLICKABLE, its.clickable() && !widget.is("Tabs", "SheetWrapper", "SheetPage"));
    traits.mark(Trait.DISABLED, own.disabled());
    traits.mark(Trait.SELECTED, on);
    traits.mark(Trait.UNSELECTED, !on && (role == Role.TOGGLE || role == Role.TAB));
    traits.mark(Trait.FOCUSED, its.focused() && role.isControl());
    traits.mark(Trait.PASSWORD, role == Role.FIELD && isAPassword(widget));
    traits.mark(Trait.RADIO, widget.is("Radio", "radioButton"));
    traits.mark(
        Trait.SWITCH,
        widget.is("switch")
            || (widget.is("Toggle")
                && widget.children().isEmpty()
                && box.width() > 1.4 * box.height()));
    traits.mark(Trait.NATIVE_LIST, role == Role.CHOOSER && own.inAPicker());
    traits.mark(Trait.LIST, widget.is("List", "Grid", "WaterFlow", "ListItemGroup"));
    traits.mark(Trait.HEADER, role == Role.BAR);
    traits.mark(Trait.PAINTED, alpha > .98);
    traits.mark(Trait.TRANSLUCENT, alpha > .1 && alpha <= .98 && !scrolls);
    traits.mark(Trait.CLICK_THROUGH, its.hitTestBehavior().matches(".*(None|Transparent)"));
    traits.mark(Trait.UNCONFIRMED, own.opacity() < 4 * FAINTEST);
    traits.mark(Trait.INCOMPLETE, scrolls);
    if (scrolls) {
      Box frame = widget.wholeBox(density);
      Box content = contentOf(widget);
      traits.mark(Trait.MORE_BELOW, content.bottom() > frame.bottom() + 2);
      traits.mark(
          Trait.SIDEWAYS,
          content.width() > frame.width() + 2 && content.height() < frame.height() + 2);
    }
    return traits.build();
  }

  private Box contentOf(LayoutDumpNode scroller) {
    return Box.around(
        Stream.concat(
                Stream.of(scroller.wholeBox(density)),
                scroller.children().stream()
                    .map(part -> part.wholeBox(density))
                    .filter(part -> part.area() > 0))
            .toList());
  }

  /**
   * The dump has no mark for it. ArkUI gives asterisks for its text, and the eye that reveals it is
   * the one part of a field that takes a long press.
   */
  private static boolean isAPassword(LayoutDumpNode field) {
    return Stream.of(field.attributes().text(), field.attributes().originalText())
            .anyMatch(text -> text != null && text.matches("[*•]+"))
        || field.children().stream()
            .anyMatch(part -> part.is("Stack") && part.attributes().longClickable());
  }

  private static NativeNode worded(LayoutDumpNode widget, NativeNode node) {
    LayoutDumpNode.Attributes its = widget.attributes();
    String original = its.originalText();
    String drawn = original == null ? its.text() : original;
    String spoken = drawn.equals(its.text()) ? "" : its.text().strip();
    if (node.role() == Role.FIELD) {
      String name =
          StringUtils.firstNonBlank(
              node.is(Trait.PASSWORD) ? "" : spoken, its.hint(), its.description());
      return new NativeNode(
          Role.FIELD,
          node.markup(),
          StringUtils.defaultString(name),
          drawn,
          its.hint(),
          node.box(),
          node.traits(),
          "",
          node.children().stream()
              .filter(part -> !part.hasLabelOrText() || part.is(Trait.CLICKABLE))
              .toList());
    }
    if (node.role() == Role.SLIDER) {
      return node.withName(spoken)
          .withText(
              NumberUtils.isParsable(drawn)
                  ? new BigDecimal(drawn).stripTrailingZeros().toPlainString()
                  : "");
    }
    if (node.is(Trait.NATIVE_LIST)) {
      return node.withText(drawn);
    }
    if (node.children().stream().anyMatch(NativeNode::hasLabelOrText)) {
      // A parent's text only gathers its children's, but a name that an app gave it stays.
      return node.role().isControl() && !saysAlike(node, spoken) ? node.withName(spoken) : node;
    }
    if (NO_LABEL.matcher(widget.type()).matches() || drawn.isBlank()) {
      return node.withName(
          spoken.isEmpty() && node.role().isControl() ? its.description() : spoken);
    }
    boolean web = widget.type().matches("[a-z].*");
    boolean hasAnIcon = widget.is("Button") && !node.children().isEmpty();
    if (web
        ? node.role() == Role.IMAGE
        : hasAnIcon || !DRAWS_ITS_TEXT.matcher(widget.type()).matches()) {
      return node.withName(its.text());
    }
    // A web page's node may have an aria-label for its text.
    return node.withName(spoken)
        .withText(drawn)
        .with(
            Trait.UNCONFIRMED,
            node.is(Trait.UNCONFIRMED) || (web && !WEB_PROSE.matcher(widget.type()).matches()));
  }

  private static boolean saysAlike(NativeNode parent, String words) {
    return parent.all().anyMatch(part -> !part.text().isBlank() && words.contains(part.text()));
  }

  private static NativeNode structured(LayoutDumpNode widget, NativeNode node) {
    if (widget.is("BackButton") && !node.hasLabelOrText()) {
      return NativeNode.plain(NativeNode.BACK_ARROW, node.box())
          .withRole(Role.BUTTON)
          .withName("Back");
    }
    return node.is(Trait.LIST)
        ? StructureDetector.withRows(node)
        : node.role() == Role.BAR ? StructureDetector.withATitle(node) : node;
  }
}
