package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The names of headers, parameters and settings that mark their values as credentials. */
@API(status = INTERNAL)
public final class CredentialNames {
  /** A regular expression for the parts of such a name. */
  public static final String WORDS =
      "(?:authoriz|auth(?!or)|cookie|token|secret|passw|pwd|(?:api|access|private|subscription)[-_]?key|session|signature|credential|csrf|xsrf|jwt)";

  private static final Pattern HEADER_OR_FIELD =
      Pattern.compile("(?i)(?!access-control-).*" + WORDS + ".*|.*-key");
  private static final Pattern SETTING = Pattern.compile("(?i).*(key|token|password|secret)");

  private CredentialNames() {}

  public static boolean isHeaderOrField(String name) {
    return HEADER_OR_FIELD.matcher(name).matches();
  }

  /** Only the name's end counts, as a setting such as "sessionName" is no secret. */
  public static boolean isSetting(String name) {
    return SETTING.matcher(name).matches();
  }
}
