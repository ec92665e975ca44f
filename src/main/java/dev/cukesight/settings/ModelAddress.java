package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.net.URI;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** An endpoint's URL. It prints without the parts that may hold a secret. */
@API(status = INTERNAL)
public record ModelAddress(String full) {
  /** The URL's user:password as it was written, or empty. */
  public String userInfo() {
    String authority = URI.create(full).getRawAuthority();
    return authority.substring(0, Math.max(0, authority.lastIndexOf('@')));
  }

  /** The URL's query as it was written, or empty. */
  public String query() {
    return StringUtils.defaultString(URI.create(full).getRawQuery());
  }

  /** The same for every spelling of one endpoint. */
  @Override
  public String toString() {
    URI address = URI.create(full);
    String authority = address.getRawAuthority();
    String origin =
        address.getScheme() + "://" + authority.substring(authority.lastIndexOf('@') + 1);
    return origin.toLowerCase(Locale.ROOT).replaceFirst("^(http:.*):80$|^(https:.*):443$", "$1$2")
        + StringUtils.stripEnd(address.getRawPath(), "/");
  }

  public boolean isSameEndpointAs(ModelAddress other) {
    return toString().equals(other.toString());
  }
}
