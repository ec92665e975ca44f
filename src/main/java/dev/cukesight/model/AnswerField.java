package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.apiguardian.api.API;

/** What the type of an answer's component does not say about its JSON field. */
@API(status = INTERNAL)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface AnswerField {
  /** The field's name, where it is not the component's. */
  String name() default "";

  /** Marks the field that tells the answer from other JSON in a reply. By default, the first. */
  boolean key() default false;

  /** The most characters that the schema allows in a string. */
  int maxLength() default 0;

  /** Marks an integer that the schema limits to the numbers of the items, from 1. */
  boolean itemNumber() default false;

  /** Marks a boolean that is also read from the strings "true" and "false". */
  boolean mayBeQuoted() default false;
}
