package dev.cukesight.device.phone;

import dev.cukesight.device.phone.PageSourceXml.Tag;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What each of iOS's elements is. A label is for screen readers, and need not be drawn. A name is
 * the identifier, or else the label again.
 *
 * @param tellsHints the source says which texts are hints. An old one does not, and there a field
 *     answers to the text that it shows.
 */
record IosNodeMapper(boolean tellsHints) {
  private static final Pattern SCROLLS = Pattern.compile("Table|CollectionView|ScrollView");
  private static final Pattern ONE_PAGE = Pattern.compile("Vertical scroll bar, 1 page");

  static String typeOf(Tag tag) {
    return tag.name().replace("XCUIElementType", "");
  }

  static boolean scrolls(Tag tag) {
    return SCROLLS.matcher(typeOf(tag)).matches() || typeOf(tag).equals("WebView");
  }

  /** The keys and the scroll bars, which are no part of the app. */
  static boolean isChrome(Tag tag) {
    return typeOf(tag).matches("Keyboard|Key|ScrollBar")
        || (typeOf(tag).equals("Other")
            && (tag.get("name").equals("SystemInputAssistantView")
                || tag.get("label").matches("(Vertical|Horizontal) scroll bar.*|(垂直|水平)滚动条.*")));
  }

  NativeNode of(Tag tag, Box box, List<NativeNode> inner) {
    String type = typeOf(tag);
    String label = tag.get("label").strip();
    String id =
        tag.get("name").equals(label) && !TestIdLabels.isTestId(label) ? "" : tag.get("name");
    Role role = roleOf(tag, type, inner);
    NativeNode node =
        new NativeNode(
            role,
            (type + " " + id).strip(),
            "",
            "",
            "",
            box,
            traitsOf(tag, type, role),
            tag.path(),
            inner);
    String value = tag.get("value");
    return switch (role) {
      case FIELD -> field(tag, node);
      case TOGGLE, IMAGE ->
          node.withName(TestIdLabels.spoken(label))
              .withChildren(
                  inner.stream()
                      .filter(
                          child ->
                              child.role() != Role.TOGGLE
                                  || inner.size() > 1
                                  || !child.box().equals(box))
                      .toList());
      case SLIDER, PROGRESS ->
          node.withName(label)
              .withText(role == Role.SLIDER ? value.replaceFirst("\\s?%$", "") : value);
      case CHOOSER -> node.withName(label).withText(value.replaceFirst(", \\d+ of \\d+$", ""));
      case DIALOG -> StructureDetector.withATitle(node.asOverlay(role));
      case BAR -> bar(type, node);
      default ->
          type.equals("SegmentedControl")
              ? StructureDetector.asTabs(node)
              : StructureDetector.withTabs(
                  worded(
                      node,
                      type,
                      type.equals("StaticText") && label.isEmpty() ? tag.get("name") : label,
                      tag));
    };
  }

  private static Role roleOf(Tag tag, String type, List<NativeNode> inner) {
    return switch (type) {
      case "TextField", "SecureTextField", "SearchField" -> Role.FIELD;
      case "TextView" ->
          inner.stream().anyMatch(NativeNode::hasLabelOrText) ? Role.OTHER : Role.FIELD;
      case "Button" -> Role.BUTTON;
      case "Link" -> Role.LINK;
      case "Tab" -> tag.get("label").isEmpty() ? Role.OTHER : Role.TAB;
      case "Switch", "Toggle", "CheckBox", "RadioButton" -> Role.TOGGLE;
      case "Slider" -> Role.SLIDER;
      case "PickerWheel" -> Role.CHOOSER;
      case "MenuItem" -> Role.OPTION;
      case "Menu", "Popover" -> Role.POPUP;
      case "ProgressIndicator", "ActivityIndicator" -> Role.PROGRESS;
      case "Image" -> Role.IMAGE;
      case "Alert", "Sheet" -> Role.DIALOG;
      case "NavigationBar", "TabBar", "Toolbar", "StatusBar" -> Role.BAR;
      default ->
          TestIdLabels.namesAButton(tag.get("name"))
                  && inner.stream().flatMap(NativeNode::all).noneMatch(NativeNode::isClickable)
              ? Role.BUTTON
              : tag.get("traits").contains("Header") ? Role.HEADING : Role.OTHER;
    };
  }

  private static Set<Trait> traitsOf(Tag tag, String type, Role role) {
    boolean on = tag.get("value").equals("1");
    TraitSetBuilder traits = new TraitSetBuilder();
    traits.mark(Trait.CLICKABLE, type.matches("Cell|Icon"));
    traits.mark(Trait.ROW, type.equals("Cell"));
    traits.mark(Trait.LIST, type.matches("Table|CollectionView"));
    traits.mark(Trait.DISABLED, tag.isNot("enabled"));
    traits.mark(
        Trait.SELECTED,
        role == Role.TOGGLE
            ? on
            : (role == Role.BUTTON && on)
                || tag.is("selected")
                || tag.get("traits").contains("Selected"));
    traits.mark(Trait.MIXED, role == Role.TOGGLE && !tag.get("value").matches("[01]"));
    traits.mark(Trait.FOCUSED, tag.is("focused"));
    traits.mark(Trait.PASSWORD, type.equals("SecureTextField"));
    traits.mark(Trait.SWITCH, type.equals("Switch"));
    traits.mark(Trait.RADIO, type.equals("RadioButton"));
    traits.mark(Trait.NATIVE_LIST, role == Role.CHOOSER);
    traits.mark(Trait.HEADER, type.equals("NavigationBar"));
    traits.mark(Trait.NAVIGATION, type.equals("TabBar"));
    traits.mark(
        Trait.INCOMPLETE,
        scrolls(tag)
            && tag.children().stream()
                .noneMatch(child -> ONE_PAGE.matcher(child.get("label")).matches()));
    return traits.build();
  }

  /** A container repeats what its children say, so only the innermost label is text. */
  private static NativeNode worded(NativeNode node, String type, String label, Tag tag) {
    boolean saidInside = node.children().stream().anyMatch(NativeNode::hasLabelOrText);
    if (saidInside || label.isEmpty()) {
      boolean drawnInside = node.all().anyMatch(inner -> !inner.text().isEmpty());
      return node.isClickable() && (node.role() != Role.OTHER || !drawnInside)
          ? node.withName(
              TestIdLabels.spoken(label.isEmpty() && !drawnInside ? tag.get("name") : label))
          : node;
    }
    if (type.equals("StaticText")) {
      return node.withText(label).with(Trait.UNCONFIRMED, !tag.get("value").strip().equals(label));
    }
    // A button no wider than an icon has no room for its label.
    boolean icon = node.box().width() < Math.min(48, 5.5 * label.length());
    return TestIdLabels.isTestId(label) || icon || type.equals("Window")
        ? node.withName(TestIdLabels.spoken(label))
        : node.withText(label).with(Trait.UNCONFIRMED, true);
  }

  private static NativeNode bar(String type, NativeNode bar) {
    if (type.equals("StatusBar")) {
      return NativeNode.statusBar(bar.box());
    }
    if (!type.equals("NavigationBar")) {
      return type.equals("TabBar") ? StructureDetector.asTabs(bar) : bar;
    }
    NativeNode titled = StructureDetector.withATitle(bar);
    // The system's own back button starts at the very edge. An app's buttons are set in from it.
    return titled.children().stream()
        .filter(
            button ->
                button.role() == Role.BUTTON
                    && (button.id().equals("BackButton")
                        || button.box().x() <= bar.box().x() + (button.hasLabelOrText() ? 0 : 8)))
        .findFirst()
        .map(
            back -> {
              Box arrow =
                  new Box(
                      back.box().x(),
                      back.box().y(),
                      Math.min(28, back.box().width()),
                      back.box().height());
              return titled.replacing(
                  back,
                  back.withName("Back")
                      .withChildren(
                          Stream.concat(
                                  Stream.of(
                                      NativeNode.plain(NativeNode.BACK_ARROW, arrow)
                                          .withRole(Role.IMAGE)),
                                  back.children().stream())
                              .toList()));
            })
        .orElse(titled);
  }

  private NativeNode field(Tag tag, NativeNode field) {
    String hint = tag.get("placeholderValue");
    String value = tag.get("value");
    // A password's value is dots, so anything else is its hint.
    boolean empty =
        value.equals(hint) || (field.is(Trait.PASSWORD) && !tellsHints && !value.matches("[•●*]*"));
    String name =
        Stream.of(
                TestIdLabels.isTestId(tag.get("label")) ? "" : tag.get("label"),
                hint,
                TestIdLabels.spoken(tag.get("name")),
                tellsHints || (field.is(Trait.PASSWORD) && !empty) ? "" : value)
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse("");
    return empty ? field.asAField(name, "", value) : field.asAField(name, value, hint);
  }
}
