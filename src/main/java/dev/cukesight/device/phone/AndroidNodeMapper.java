package dev.cukesight.device.phone;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Maps one of Android's views to a node.
 *
 * @param tellsHints whether the source says which texts are hints. In an old source that does not,
 *     a field is named by the text that it shows.
 */
record AndroidNodeMapper(boolean tellsHints) {
  private static final ViewClassTable CLASSES =
      new ViewClassTable(AndroidNodeMapper.class, "android-classes.txt");
  private static final Pattern TOOLBAR = Pattern.compile("(?i)(\\w*tool_?bar|action_bar)");

  /** A switch reports its state as a text that it does not draw. */
  private static final Pattern SWITCH_STATE =
      Pattern.compile("(^| )" + Lexicon.of("phone").regex("switch state") + "$");

  static String classOf(XmlTag tag) {
    return (tag.has("class") ? tag.get("class") : tag.name()).replaceFirst(".*[.$]", "");
  }

  NativeNode nodeOf(XmlTag tag, Box box, List<NativeNode> children) {
    String type = classOf(tag);
    String id = tag.get("resource-id").replaceFirst(".*:id/", "");
    String label = tag.get("content-desc").strip();
    Role role = roleOf(tag, type, id, children);
    if (role == Role.STATUS && !type.equals("NumberPicker")) {
      return NativeNode.plain("snackbar", box).asOverlay(role).withChildren(children);
    }
    NativeNode bare =
        CLASSES.node(type, TestIdLabels.isTestId(label) ? id + " " + label : id, role, box);
    NativeNode node =
        withStates(tag, type, bare)
            .withName(TestIdLabels.spoken(label))
            .withText(textOf(tag, type, role))
            .withPath(tag.path())
            .withChildren(children);
    if (role == Role.FIELD) {
      return field(tag, node);
    }
    if (type.equals("NumberPicker")) {
      return wheel(node);
    }
    if (node.is(Trait.LIST)) {
      return StructureDetector.withRows(node);
    }
    return role == Role.BAR ? StructureDetector.withATitle(node) : StructureDetector.withTabs(node);
  }

  private static String textOf(XmlTag tag, String type, Role role) {
    if (role == Role.IMAGE || type.equals("ImageButton") || type.equals("WebView")) {
      return "";
    }
    return type.contains("Switch")
        ? SWITCH_STATE.matcher(tag.get("text")).replaceFirst("")
        : tag.get("text");
  }

  private static Role roleOf(XmlTag tag, String type, String id, List<NativeNode> children) {
    Role byClass = tag.is("password") ? Role.FIELD : CLASSES.roleOf(type);
    if (byClass == Role.FIELD || byClass == Role.SLIDER || byClass == Role.CHOOSER) {
      return byClass;
    } else if (tag.is("checkable") && byClass != Role.SECTION) {
      return Role.TOGGLE;
    } else if (byClass == Role.BUTTON) {
      return isAComposeButtonMarker(tag, type, children) ? Role.OTHER : Role.BUTTON;
    } else if (byClass == Role.PROGRESS
        || byClass == Role.IMAGE
        || (byClass == Role.CANVAS && children.isEmpty())) {
      return byClass;
    } else if (children.stream().anyMatch(child -> child.id().equals("snackbar_text"))) {
      return Role.STATUS;
    } else if (TOOLBAR.matcher(id).matches() || TOOLBAR.matcher(type).matches()) {
      return Role.BAR;
    } else if (TestIdLabels.namesAButton(tag.get("content-desc"))
        || (tag.is("clickable")
            && children.stream()
                .anyMatch(child -> child.is(Role.OTHER) && child.markup().equals("Button")))) {
      return Role.BUTTON;
    } else if (tag.is("heading") || id.equals("alertTitle")) {
      return Role.HEADING;
    }
    return byClass == Role.CANVAS ? Role.OTHER : byClass;
  }

  /** Compose marks a clickable box as a button by giving it an empty child of that class. */
  private static boolean isAComposeButtonMarker(
      XmlTag tag, String type, List<NativeNode> children) {
    boolean empty = children.isEmpty() && (tag.get("text") + tag.get("content-desc")).isEmpty();
    return empty && type.equals("Button") && !tag.is("clickable") && !tag.isNot("enabled");
  }

  private static NativeNode withStates(XmlTag tag, String type, NativeNode node) {
    boolean pager = (type + tag.get("resource-id")).matches("(?i).*(pager|workspace).*");
    boolean scrolls = tag.is("scrollable") && node.is(Role.OTHER) && !type.endsWith("Picker");
    String actions = tag.get("actions");
    boolean sideways =
        type.startsWith("Horizontal")
            || (actions.matches(".*SCROLL_(LEFT|RIGHT).*")
                && !actions.matches(".*SCROLL_(UP|DOWN).*"));
    return node.with(Trait.CLICKABLE, tag.is("clickable") && !node.is(Trait.LIST))
        .with(Trait.DISABLED, tag.isNot("enabled"))
        .with(Trait.SELECTED, tag.is("checked") || (tag.is("selected") && !node.is(Role.TOGGLE)))
        .with(Trait.FOCUSED, tag.is("focused"))
        .with(Trait.PASSWORD, tag.is("password"))
        .with(Trait.INVALID, tag.is("content-invalid") || !tag.get("error").isEmpty())
        .with(Trait.LIST, node.is(Trait.LIST) || tag.is("is-collection"))
        .with(Trait.HEADER, node.is(Role.BAR))
        .with(Trait.INCOMPLETE, scrolls && !pager)
        .with(Trait.SIDEWAYS, sideways)
        .with(Trait.MORE_BELOW, !sideways && actions.contains("SCROLL_FORWARD"));
  }

  /** A wheel's value is in a field in its middle, between the buttons of the next options. */
  private static NativeNode wheel(NativeNode picker) {
    for (NativeNode value : picker.children()) {
      if (value.is(Role.FIELD)) {
        return picker
            .withRole(Role.CHOOSER)
            .with(Trait.NATIVE_LIST)
            .withText(value.text())
            .keepChildren(child -> !child.isSameAs(value));
      }
    }
    return picker;
  }

  private NativeNode field(XmlTag tag, NativeNode field) {
    String hint = tag.get("hint");
    String text = tag.get("text");
    boolean empty = tag.is("showing-hint") || (!tag.has("showing-hint") && text.equals(hint));
    // Compose draws a field's label as a text inside it.
    String innerLabel =
        field.children().stream()
            .filter(child -> !child.is(Trait.CLICKABLE) && child.hasText())
            .map(NativeNode::text)
            .findFirst()
            .orElse("");
    String[] names = {
      TestIdLabels.isTestId(tag.get("content-desc")) ? "" : field.name(),
      hint,
      innerLabel,
      empty ? text : "",
      field.name(),
      tellsHints || field.is(Trait.PASSWORD) ? "" : text
    };
    return empty ? field.asField("", text, names) : field.asField(text, hint, names);
  }
}
