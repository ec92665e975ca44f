package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import java.net.URI;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * The name, kind and base URL of a device.
 *
 * @param baseUrl empty when none is set
 * @param description the model and system, for the report; empty for Playwright's browser
 */
@API(status = INTERNAL)
public record DeviceInfo(String name, String baseUrl, Kind kind, String description) {
  public enum Kind {
    DESKTOP,
    /** A desktop browser made to look like a phone. */
    EMULATED,
    /** An Android emulator, an iOS simulator or the like. */
    VIRTUAL,
    PHONE
  }

  /** How the address of an installed app begins. All its screens have the same one. */
  public static final String APP = "app:";

  private static final Pattern ABSOLUTE = Pattern.compile("(?i)[a-z][a-z0-9+.-]*://.*");

  public DeviceInfo(String name, String baseUrl, boolean emulated) {
    this(name, baseUrl, emulated ? Kind.EMULATED : Kind.DESKTOP, "");
  }

  public boolean emulated() {
    return kind == Kind.EMULATED || kind == Kind.VIRTUAL;
  }

  public boolean isAPhone() {
    return kind != Kind.DESKTOP;
  }

  public String title() {
    return emulated() ? name + " (emulated)" : name;
  }

  /** The error "Could not (what) on (this device).", with what was seen and what to try. */
  public StepUndecided couldNot(String what, String seen, String advice) {
    return new StepUndecided("Could not %s on %s.".formatted(what, title()), seen, advice);
  }

  /** A full address for a path under the base URL. A path may repeat the base URL's own. */
  public String resolve(String address) {
    if (ABSOLUTE.matcher(address).matches()) {
      return address;
    }
    if (baseUrl.isEmpty()) {
      throw couldNot(
          "open " + Words.quote(address),
          "no base URL is set",
          "set cukesight.base-url to the app's address, such as -Dcukesight.base-url=http://localhost:3000.");
    }
    String path = address.startsWith("/") ? address.substring(1) : address;
    if (path.isEmpty()) {
      return baseUrl;
    }
    String basePath = StringUtils.stripEnd(URI.create(baseUrl).getRawPath(), "/");
    boolean repeated = ("/" + path + "/").startsWith(basePath + "/");
    String root =
        repeated ? folder().substring(0, folder().length() - basePath.length()) : folder();
    boolean samePage = address.startsWith("#") || address.startsWith("?");
    return samePage ? StringUtils.substringBefore(baseUrl, "#") + address : root + "/" + path;
  }

  /** The path of a full address under the base URL; the address itself when it lies elsewhere. */
  public String relativise(String address) {
    if (address.startsWith(APP)) {
      return "/";
    }
    if (baseUrl.isEmpty() || !address.startsWith(folder())) {
      return address;
    }
    String rest = address.substring(folder().length());
    return rest.matches("(?s)([/#?].*)?") ? StringUtils.defaultIfEmpty(rest, "/") : address;
  }

  private String folder() {
    return StringUtils.stripEnd(baseUrl.replaceFirst("[?#].*", ""), "/");
  }
}
