package dev.cukesight.model.openai;

import java.util.regex.Pattern;

/** The parts of a request that some endpoints reject, and that we can do without. */
enum OptionalParameter {
  TEMPERATURE("temperature"),
  SCHEMA_BOUNDS("response_format|schema|maxlength|minitems|maxitems"),
  SCHEMA("response_format|schema|structured"),
  IMAGE_DETAIL("\\bdetail\\b");

  private final Pattern complaint;

  OptionalParameter(String complaint) {
    this.complaint = Pattern.compile(complaint, Pattern.CASE_INSENSITIVE);
  }

  boolean isNamedIn(String error) {
    return complaint.matcher(error).find();
  }
}
