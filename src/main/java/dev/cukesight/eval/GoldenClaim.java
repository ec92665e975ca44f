package dev.cukesight.eval;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/**
 * One line of a golden set. A text that the line leaves out is empty.
 *
 * @param image a path from the set's folder
 * @param page a path under the base URL
 * @param viewport such as 1280x720
 * @param steps what to do on the page before it is judged
 */
@API(status = INTERNAL)
public record GoldenClaim(
    int line,
    String claim,
    boolean expected,
    String kind,
    String image,
    String page,
    String viewport,
    List<String> steps) {}
