package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** An address as a recording keeps it: under the base URL, and with no token in it. */
@API(status = INTERNAL)
public final class PageAddress {
  /** Such a part differs from run to run, and may let its reader sign in. */
  private static final Pattern TOKEN =
      Pattern.compile("\\w{24,}|\\d{6,}|\\b(?=\\w*\\d)(?=\\w*[a-zA-Z])\\w{8,}");

  private static final Pattern EMPTY_PARAMETER = Pattern.compile("(?<=[?&])[^=&#]*=(&|$)");
  private static final int LONGEST = 300;

  private PageAddress() {}

  /** Empty for an app's address, which all its screens share. */
  public static String of(String address, DeviceInfo device) {
    if (address.isEmpty() || address.startsWith(DeviceInfo.APP)) {
      return "";
    }
    String plain = TOKEN.matcher(device.relativise(address)).replaceAll("*");
    return StringUtils.left(
        StringUtils.stripEnd(EMPTY_PARAMETER.matcher(plain).replaceAll(""), "?&#"), LONGEST);
  }

  /** Whether both are known, and differ at most in their parameters and in the numbers of items. */
  public static boolean areOfOnePage(String one, String other) {
    return !one.isEmpty() && pathOf(one).equals(pathOf(other));
  }

  private static String pathOf(String address) {
    return address
        .replaceFirst("\\?[^#]*", "")
        .replaceFirst("#(?![/!]).*", "")
        .replaceFirst("(?<=.)/$", "")
        .replaceAll("(?<=/)\\d+(?=/|$)", "*");
  }
}
