package dev.cukesight.model.openai;

import java.util.regex.Pattern;

/** The parts of a request that some endpoints reject, and that we can do without. */
enum Extra {
  TEMPERATURE("temperature"),
  SCHEMA_BOUNDS("response_format|schema|maxlength|minitems|maxitems"),
  SCHEMA("response_format|schema|structured"),
  IMAGE_DETAIL("\\bdetail\\b");

  private final Pattern complaint;

  Extra(String complaint) {
    this.complaint = Pattern.compile(complaint, Pattern.CASE_INSENSITIVE);
  }

  boolean isNamedIn(String error) {
    return complaint.matcher(error).find();
  }
}
