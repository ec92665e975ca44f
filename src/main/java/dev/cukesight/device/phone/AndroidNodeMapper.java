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
 * What each of Android's views is.
 *
 * @param tellsHints the source says which texts are hints. An old one does not, and there a field
 *     answers to the text that it shows.
 */
record AndroidNodeMapper(boolean tellsHints) {
  private static final Pattern TOOLBAR = Pattern.compile("(?i)(\\w*tool_?bar|action_bar)");
  private static final Pattern LIST = Pattern.compile(".*(RecyclerView|ListView|GridView)");

  /** A switch reports its state as a text that it does not draw. */
  private static final Pattern SWITCH_STATE = Pattern.compile("(^| )(ON|OFF|开启?|关闭?)$");

  static String classOf(Tag tag) {
    return (tag.has("class") ? tag.get("class") : tag.name()).replaceFirst(".*[.$]", "");
  }

  NativeNode of(Tag tag, Box box, List<NativeNode> children) {
    String type = classOf(tag);
    String id = tag.get("resource-id").replaceFirst(".*:id/", "");
    String label = tag.get("content-desc").strip();
    Role role = roleOf(tag, type, id, children);
    String markup = (type + " " + id + " " + (TestIdLabels.isTestId(label) ? label : "")).strip();
    String text =
        role == Role.IMAGE || type.equals("ImageButton") || type.equals("WebView")
            ? ""
            : type.contains("Switch")
                ? SWITCH_STATE.matcher(tag.get("text")).replaceFirst("")
                : tag.get("text");
    NativeNode node =
        new NativeNode(
            role,
            markup,
            TestIdLabels.spoken(label),
            text,
            "",
            box,
            traitsOf(tag, type, role),
            tag.path(),
            children);
    if (role == Role.FIELD) {
      return field(tag, node);
    }
    if (type.equals("NumberPicker")) {
      return wheel(node);
    }
    if (role == Role.STATUS) {
      return NativeNode.plain("snackbar", box).asOverlay(role).withChildren(children);
    }
    return node.is(Trait.LIST)
        ? StructureDetector.withRows(node)
        : role == Role.BAR ? StructureDetector.withATitle(node) : StructureDetector.withTabs(node);
  }

  private static Role roleOf(Tag tag, String type, String id, List<NativeNode> children) {
    boolean bare =
        children.isEmpty() && tag.get("text").isEmpty() && tag.get("content-desc").isEmpty();
    if (type.matches(".*(EditText|AutoCompleteTextView|SearchAutoComplete)")
        || tag.is("password")) {
      return Role.FIELD;
    } else if (type.matches(".*(SeekBar|RatingBar|Slider)")) {
      return Role.SLIDER;
    } else if (type.endsWith("Spinner")) {
      return Role.CHOOSER;
    } else if (tag.is("checkable") && !type.endsWith("CardView")) {
      return Role.TOGGLE;
    } else if (type.endsWith("ProgressBar")) {
      return Role.PROGRESS;
    } else if (type.matches(".*(SurfaceView|TextureView|FlutterView)") && children.isEmpty()) {
      return Role.CANVAS;
    } else if (type.endsWith("Button")) {
      // Compose marks a clickable box as a button with an empty child of that class.
      return bare && !tag.is("clickable") && !tag.isNot("enabled") && type.equals("Button")
          ? Role.OTHER
          : Role.BUTTON;
    } else if (type.endsWith("ImageView") || type.equals("Image")) {
      return Role.IMAGE;
    } else if (children.stream().anyMatch(child -> child.id().equals("snackbar_text"))) {
      return Role.STATUS;
    } else if (TOOLBAR.matcher(id).matches() || TOOLBAR.matcher(type).matches()) {
      return Role.BAR;
    } else if (TestIdLabels.namesAButton(tag.get("content-desc"))
        || (tag.is("clickable")
            && children.stream()
                .anyMatch(
                    child -> child.role() == Role.OTHER && child.markup().equals("Button")))) {
      return Role.BUTTON;
    } else if (tag.is("heading") || id.equals("alertTitle")) {
      return Role.HEADING;
    }
    return type.equals("Tab") ? Role.TAB : type.endsWith("CardView") ? Role.SECTION : Role.OTHER;
  }

  private static Set<Trait> traitsOf(Tag tag, String type, Role role) {
    boolean pager = (type + tag.get("resource-id")).matches("(?i).*(pager|workspace).*");
    TraitSetBuilder traits = new TraitSetBuilder();
    traits.mark(Trait.CLICKABLE, tag.is("clickable") && !LIST.matcher(type).matches());
    traits.mark(Trait.DISABLED, tag.isNot("enabled"));
    traits.mark(Trait.SELECTED, tag.is("checked") || (tag.is("selected") && role != Role.TOGGLE));
    traits.mark(Trait.FOCUSED, tag.is("focused"));
    traits.mark(Trait.PASSWORD, tag.is("password"));
    traits.mark(Trait.INVALID, tag.is("content-invalid") || !tag.get("error").isEmpty());
    traits.mark(Trait.SWITCH, type.matches(".*(Switch|Toggle).*"));
    traits.mark(Trait.RADIO, type.endsWith("RadioButton"));
    traits.mark(Trait.LIST, LIST.matcher(type).matches() || tag.is("is-collection"));
    traits.mark(Trait.HEADER, role == Role.BAR);
    traits.mark(
        Trait.INCOMPLETE,
        tag.is("scrollable") && role == Role.OTHER && !pager && !type.endsWith("Picker"));
    String actions = tag.get("actions");
    boolean sideways =
        type.startsWith("Horizontal")
            || (actions.matches(".*SCROLL_(LEFT|RIGHT).*")
                && !actions.matches(".*SCROLL_(UP|DOWN).*"));
    traits.mark(Trait.SIDEWAYS, sideways);
    traits.mark(Trait.MORE_BELOW, !sideways && actions.contains("SCROLL_FORWARD"));
    return traits.build();
  }

  /** Its value is in a field in its middle, between the buttons of the next options. */
  private static NativeNode wheel(NativeNode picker) {
    return picker.children().stream()
        .filter(child -> child.role() == Role.FIELD)
        .findFirst()
        .map(
            value ->
                picker
                    .withRole(Role.CHOOSER)
                    .with(Trait.NATIVE_LIST, true)
                    .withText(value.text())
                    .withChildren(
                        picker.children().stream().filter(child -> !child.is(value)).toList()))
        .orElse(picker);
  }

  private NativeNode field(Tag tag, NativeNode field) {
    String hint = tag.get("hint");
    String text = tag.get("text");
    boolean empty = tag.is("showing-hint") || (!tag.has("showing-hint") && text.equals(hint));
    // Compose draws a field's label as a text inside it.
    List<String> inner =
        field.children().stream()
            .filter(child -> !child.is(Trait.CLICKABLE) && !child.text().isEmpty())
            .map(NativeNode::text)
            .toList();
    String name =
        Stream.of(
                TestIdLabels.isTestId(tag.get("content-desc")) ? "" : field.name(),
                hint,
                inner.isEmpty() ? "" : inner.get(0),
                empty ? text : "",
                field.name(),
                tellsHints || field.is(Trait.PASSWORD) ? "" : text)
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse("");
    return empty ? field.asAField(name, "", text) : field.asAField(name, text, hint);
  }
}
