package dev.cukesight.speed;

import java.util.List;
import java.util.stream.Stream;

/**
 * A scenario by hand.
 *
 * @param id the first word of the scenario's name
 * @param steps one for each of its lines, those of the background too
 */
record Journey(String id, List<Step> steps) {
  static Journey of(String id, List<Step> background, Step... steps) {
    return new Journey(id, Stream.concat(background.stream(), Stream.of(steps)).toList());
  }
}
