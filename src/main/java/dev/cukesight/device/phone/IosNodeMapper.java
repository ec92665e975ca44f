package dev.cukesight.device.phone;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Maps one of XCUITest's elements to a node. Its label is for screen readers, and need not be
 * drawn. Its name is the identifier, or else the label again.
 *
 * @param tellsHints whether the source says which texts are hints. In an old source that does not,
 *     a field is named by the text that it shows.
 */
record IosNodeMapper(boolean tellsHints) {
  private static final ViewClassTable TYPES =
      new ViewClassTable(IosNodeMapper.class, "ios-classes.txt");
  private static final Lexicon WORDS = Lexicon.of("phone");
  private static final Pattern SCROLL_BAR = WORDS.pattern("scroll bar");
  private static final Pattern SCROLL_BAR_OF_ONE_PAGE = WORDS.pattern("scroll bar of one page");
  private static final Pattern POSITION_IN_WHEEL = WORDS.pattern("position in a wheel");

  static String typeOf(XmlTag tag) {
    return tag.name().replace("XCUIElementType", "");
  }

  static boolean scrolls(XmlTag tag) {
    return typeOf(tag).matches("Table|CollectionView|ScrollView|WebView");
  }

  /** Whether it is a key or a scroll bar, which are no part of the app. */
  static boolean isSystemChrome(XmlTag tag) {
    return typeOf(tag).matches("Keyboard|Key|ScrollBar")
        || (typeOf(tag).equals("Other")
            && (tag.get("name").equals("SystemInputAssistantView")
                || SCROLL_BAR.matcher(tag.get("label")).lookingAt()));
  }

  NativeNode nodeOf(XmlTag tag, Box box, List<NativeNode> children) {
    String type = typeOf(tag);
    String label = tag.get("label").strip();
    String id =
        tag.get("name").equals(label) && !TestIdLabels.isTestId(label) ? "" : tag.get("name");
    Role role = roleOf(tag, type, children);
    NativeNode node =
        withStates(tag, TYPES.node(type, id, role, box))
            .withPath(tag.path())
            .withChildren(children);
    String value = tag.get("value");
    return switch (role) {
      case FIELD -> field(tag, node);
      case TOGGLE, IMAGE ->
          node.withName(TestIdLabels.spoken(label))
              .keepChildren(
                  child ->
                      !child.is(Role.TOGGLE) || children.size() > 1 || !child.box().equals(box));
      case SLIDER -> node.withName(label).withText(value.replaceFirst("\\s?%$", ""));
      case PROGRESS -> node.withName(label).withText(value);
      case CHOOSER ->
          node.withName(label).withText(POSITION_IN_WHEEL.matcher(value).replaceFirst(""));
      case DIALOG -> StructureDetector.withATitle(node.asOverlay(role));
      case BAR -> bar(type, node);
      default ->
          type.equals("SegmentedControl")
              ? StructureDetector.asTabs(node)
              : StructureDetector.withTabs(withLabel(tag, type, node));
    };
  }

  private static Role roleOf(XmlTag tag, String type, List<NativeNode> children) {
    Role byType = TYPES.roleOf(type);
    if (type.equals("TextView") && children.stream().anyMatch(NativeNode::hasLabelOrText)) {
      return Role.OTHER;
    } else if (byType != Role.OTHER) {
      return byType == Role.TAB && tag.get("label").isEmpty() ? Role.OTHER : byType;
    } else if (TestIdLabels.namesAButton(tag.get("name"))
        && children.stream().noneMatch(child -> child.any(NativeNode::isClickable))) {
      return Role.BUTTON;
    }
    return tag.get("traits").contains("Header") ? Role.HEADING : Role.OTHER;
  }

  private static NativeNode withStates(XmlTag tag, NativeNode node) {
    boolean on = tag.get("value").equals("1");
    boolean selected =
        (node.is(Role.BUTTON) && on)
            || tag.is("selected")
            || tag.get("traits").contains("Selected");
    boolean mayScroll =
        scrolls(tag)
            && tag.children().stream()
                .noneMatch(child -> SCROLL_BAR_OF_ONE_PAGE.matcher(child.get("label")).matches());
    return node.with(Trait.DISABLED, tag.isNot("enabled"))
        .with(Trait.SELECTED, node.is(Role.TOGGLE) ? on : selected)
        .with(Trait.MIXED, node.is(Role.TOGGLE) && !tag.get("value").matches("[01]"))
        .with(Trait.FOCUSED, tag.is("focused"))
        .with(Trait.INCOMPLETE, mayScroll);
  }

  /** A container repeats what its children say, so only the innermost label is text. */
  private static NativeNode withLabel(XmlTag tag, String type, NativeNode node) {
    boolean isText = type.equals("StaticText");
    String label =
        StringUtils.defaultIfEmpty(tag.get("label").strip(), isText ? tag.get("name") : "");
    if (label.isEmpty() || node.children().stream().anyMatch(NativeNode::hasLabelOrText)) {
      boolean drawsText = node.any(NativeNode::hasText);
      String name = TestIdLabels.spoken(label.isEmpty() && !drawsText ? tag.get("name") : label);
      return node.isClickable() && (!node.is(Role.OTHER) || !drawsText)
          ? node.withName(name)
          : node;
    }
    if (isText) {
      return node.withText(label).with(Trait.UNCONFIRMED, !tag.get("value").strip().equals(label));
    }
    // A button no wider than an icon has no room for its label.
    boolean icon = node.box().width() < Math.min(48, 5.5 * label.length());
    return TestIdLabels.isTestId(label) || icon || type.equals("Window")
        ? node.withName(TestIdLabels.spoken(label))
        : node.withText(label).with(Trait.UNCONFIRMED);
  }

  private static NativeNode bar(String type, NativeNode bar) {
    return switch (type) {
      case "StatusBar" -> NativeNode.statusBar(bar.box());
      case "TabBar" -> StructureDetector.asTabs(bar);
      case "NavigationBar" -> withBackArrow(StructureDetector.withATitle(bar));
      default -> bar;
    };
  }

  private static NativeNode withBackArrow(NativeNode bar) {
    for (NativeNode button : bar.children()) {
      Box box = button.box();
      // The system's own back button starts at the very edge. An app's buttons are set in from it.
      boolean atTheEdge = box.x() <= bar.box().x() + (button.hasLabelOrText() ? 0 : 8);
      if (button.is(Role.BUTTON) && (atTheEdge || button.id().equals("BackButton"))) {
        Box arrow = new Box(box.x(), box.y(), Math.min(28, box.width()), box.height());
        List<NativeNode> parts = new ArrayList<>(button.children());
        parts.add(0, NativeNode.plain(NativeNode.BACK_ARROW, arrow).withRole(Role.IMAGE));
        return bar.replacing(button, button.withName(NativeNode.BACK_NAME).withChildren(parts));
      }
    }
    return bar;
  }

  private NativeNode field(XmlTag tag, NativeNode field) {
    String hint = tag.get("placeholderValue");
    String value = tag.get("value");
    // A password's value is dots, so anything else is its hint.
    boolean empty =
        value.equals(hint) || (field.is(Trait.PASSWORD) && !tellsHints && !value.matches("[•●*]*"));
    String[] names = {
      TestIdLabels.isTestId(tag.get("label")) ? "" : tag.get("label"),
      hint,
      TestIdLabels.spoken(tag.get("name")),
      tellsHints || (field.is(Trait.PASSWORD) && !empty) ? "" : value
    };
    return empty ? field.asField("", value, names) : field.asField(value, hint, names);
  }
}
