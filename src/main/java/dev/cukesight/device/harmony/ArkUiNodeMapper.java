package dev.cukesight.device.harmony;

import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.StructureDetector;
import dev.cukesight.device.phone.ViewClassTable;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Maps ArkUI's components to nodes.
 *
 * @param density pixels to a point
 */
record ArkUiNodeMapper(double density, ArkUiOverlays overlays) {
  private static final ViewClassTable CLASSES =
      new ViewClassTable(ArkUiNodeMapper.class, "arkui-classes.txt");
  private static final double FAINTEST = .05;

  /** The text of these is an address, a share of an unknown total, or an internal value. */
  private static final String NO_LABEL =
      "Web|rootWebArea|Video|Progress|Checkbox|CheckboxGroup|Radio";

  /** The text of any other component is for a screen reader. */
  private static final String DRAWS_ITS_TEXT =
      "Text|Span|Button|Select|Option|MenuItem|Hyperlink|Marquee|Text(Clock|Timer)";

  private static final String WEB_PROSE = "staticText|paragraph|heading|labelText|strong";

  private record InheritedState(
      double opacity, boolean disabled, String parent, boolean inAPicker) {
    InheritedState inside(LayoutDumpNode widget) {
      return new InheritedState(
          opacity * widget.opacity(),
          disabled || widget.attributes().enabled().equals("false"),
          widget.type(),
          inAPicker || widget.is("TextPicker|DatePicker|TimePicker"));
    }
  }

  /** No node for a window that does not show. A box with no area is replaced by its children. */
  List<NativeNode> nodesOf(LayoutDumpNode window) {
    return nodesOf(window, new InheritedState(1, false, "", false));
  }

  private List<NativeNode> nodesOf(LayoutDumpNode widget, InheritedState around) {
    InheritedState own = around.inside(widget);
    Box box = widget.box(density);
    boolean invisible = widget.attributes().visible().equals("false") && box.area() > 0;
    if (invisible || own.opacity() < FAINTEST) {
      return List.of();
    }
    List<NativeNode> children = new ArrayList<>();
    inDrawingOrder(widget.children()).forEach(child -> children.addAll(nodesOf(child, own)));
    if (box.area() == 0) {
      return children;
    }
    Role role = roleOf(widget, around, children);
    NativeNode bare = CLASSES.node(widget.type(), widget.attributes().id(), role, box);
    NativeNode node = withStates(widget, bare, own).withChildren(overlays.stacked(children));
    return List.of(overlays.shaped(widget, withStructure(widget, withLabel(widget, node))));
  }

  /** The tree's order is the reading order, so it gives way only where siblings overlap. */
  private List<LayoutDumpNode> inDrawingOrder(List<LayoutDumpNode> siblings) {
    Comparator<LayoutDumpNode> byZIndex =
        Comparator.comparingLong(widget -> NumberUtils.toLong(widget.attributes().zIndex()));
    List<LayoutDumpNode> sorted = siblings.stream().sorted(byZIndex).toList();
    if (sorted.equals(siblings)) {
      return siblings;
    }
    for (int at = 0; at < siblings.size(); at++) {
      for (LayoutDumpNode later : siblings.subList(at + 1, siblings.size())) {
        if (byZIndex.compare(siblings.get(at), later) > 0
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
    Role byClass = CLASSES.roleOf(widget.type());
    if ((widget.is("Search") && children.stream().anyMatch(child -> child.is(Role.FIELD)))
        || (widget.is("Button") && around.inAPicker())
        || (byClass == Role.CANVAS && children.stream().anyMatch(NativeNode::hasLabelOrText))) {
      return Role.OTHER;
    }
    return byClass == Role.OTHER && widget.attributes().checkable() ? Role.TOGGLE : byClass;
  }

  private NativeNode withStates(LayoutDumpNode widget, NativeNode node, InheritedState own) {
    LayoutDumpNode.Attributes its = widget.attributes();
    double alpha = widget.alpha() * own.opacity();
    // Scrolling the Swiper of Tabs would change the tab.
    boolean scrolls =
        its.scrollable()
            && node.is(Role.OTHER)
            && !own.inAPicker()
            && !widget.is("Swiper|Tabs|Search");
    boolean on = node.is(Role.TOGGLE) ? its.checked() : its.selected() && !node.is(Role.FIELD);
    boolean oblong = widget.children().isEmpty() && node.box().width() > 1.4 * node.box().height();
    NativeNode marked =
        node.with(Trait.CLICKABLE, its.clickable() && !widget.is("Tabs|SheetWrapper|SheetPage"))
            .with(Trait.DISABLED, own.disabled())
            .with(Trait.SELECTED, on)
            .with(Trait.UNSELECTED, !on && (node.is(Role.TOGGLE) || node.is(Role.TAB)))
            .with(Trait.FOCUSED, its.focused() && node.role().isControl())
            .with(Trait.PASSWORD, node.is(Role.FIELD) && isAPassword(widget))
            .with(Trait.SWITCH, node.is(Trait.SWITCH) || (widget.is("Toggle") && oblong))
            .with(Trait.NATIVE_LIST, node.is(Role.CHOOSER) && own.inAPicker())
            .with(Trait.HEADER, node.is(Role.BAR))
            .with(Trait.PAINTED, alpha > .98)
            .with(Trait.TRANSLUCENT, alpha > .1 && alpha <= .98 && !scrolls)
            .with(Trait.CLICK_THROUGH, its.hitTestBehavior().matches(".*(None|Transparent)"))
            .with(Trait.UNCONFIRMED, own.opacity() < 4 * FAINTEST);
    return scrolls ? asScrollArea(widget, marked) : marked;
  }

  private NativeNode asScrollArea(LayoutDumpNode widget, NativeNode node) {
    Box frame = widget.wholeBox(density);
    Box content =
        widget.children().stream()
            .map(part -> part.wholeBox(density))
            .filter(part -> part.area() > 0)
            .reduce(frame, (all, part) -> Box.around(List.of(all, part)));
    boolean sideways = content.width() > frame.width() + 2 && content.height() < frame.height() + 2;
    return node.with(Trait.INCOMPLETE)
        .with(Trait.MORE_BELOW, content.bottom() > frame.bottom() + 2)
        .with(Trait.SIDEWAYS, sideways);
  }

  /**
   * The dump has no mark for a password. ArkUI gives asterisks for its text, and the eye icon that
   * reveals it is the one part of a field that takes a long press.
   */
  private static boolean isAPassword(LayoutDumpNode field) {
    return Stream.of(field.attributes().text(), field.attributes().originalText())
            .anyMatch(text -> text != null && text.matches("[*•]+"))
        || field.children().stream()
            .anyMatch(part -> part.is("Stack") && part.attributes().longClickable());
  }

  private static NativeNode withLabel(LayoutDumpNode widget, NativeNode node) {
    LayoutDumpNode.Attributes its = widget.attributes();
    String drawn = Objects.requireNonNullElse(its.originalText(), its.text());
    String spoken = drawn.equals(its.text()) ? "" : its.text().strip();
    if (node.is(Role.FIELD)) {
      String name =
          StringUtils.firstNonBlank(
              node.is(Trait.PASSWORD) ? "" : spoken, its.hint(), its.description());
      return node.asField(drawn, its.hint(), name)
          .keepChildren(part -> !part.hasLabelOrText() || part.is(Trait.CLICKABLE));
    }
    if (node.is(Role.SLIDER)) {
      boolean isANumber = NumberUtils.isParsable(drawn);
      return node.withName(spoken)
          .withText(isANumber ? new BigDecimal(drawn).stripTrailingZeros().toPlainString() : "");
    }
    if (node.is(Trait.NATIVE_LIST)) {
      return node.withText(drawn);
    }
    if (node.children().stream().anyMatch(NativeNode::hasLabelOrText)) {
      // A parent's text only gathers its children's, but a name that the app gave it stays.
      boolean gathered = node.any(part -> !part.text().isBlank() && spoken.contains(part.text()));
      return node.role().isControl() && !gathered ? node.withName(spoken) : node;
    }
    if (widget.is(NO_LABEL) || drawn.isBlank()) {
      return node.withName(
          spoken.isEmpty() && node.role().isControl() ? its.description() : spoken);
    }
    boolean web = widget.is("[a-z].*");
    boolean hasAnIcon = widget.is("Button") && !node.children().isEmpty();
    if (web ? node.is(Role.IMAGE) : hasAnIcon || !widget.is(DRAWS_ITS_TEXT)) {
      return node.withName(its.text());
    }
    // A web page's node may have an aria-label for its text.
    boolean unconfirmed = node.is(Trait.UNCONFIRMED) || (web && !widget.is(WEB_PROSE));
    return node.withName(spoken).withText(drawn).with(Trait.UNCONFIRMED, unconfirmed);
  }

  private static NativeNode withStructure(LayoutDumpNode widget, NativeNode node) {
    if (widget.is("BackButton") && !node.hasLabelOrText()) {
      return NativeNode.plain(NativeNode.BACK_ARROW, node.box())
          .withRole(Role.BUTTON)
          .withName(NativeNode.BACK_NAME);
    }
    if (node.is(Trait.LIST)) {
      return StructureDetector.withRows(node);
    }
    return node.is(Role.BAR) ? StructureDetector.withATitle(node) : node;
  }
}
