package dev.cukesight.model.openai;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.openai.core.ObjectMappers;
import com.openai.core.http.HttpRequestBody;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** A request's bytes. The library's own class for this cannot be reached from Java. */
final class JsonRequestBody implements HttpRequestBody {
  private final byte[] bytes;

  JsonRequestBody(ChatCompletionCreateParams request) {
    try {
      bytes = ObjectMappers.jsonMapper().writeValueAsBytes(request._body());
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void writeTo(OutputStream out) {
    try {
      out.write(bytes);
    } catch (IOException e) {
      // OkHttp must get the IOException itself, to go on and read an early answer such as HTTP 413.
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  @Override
  public String contentType() {
    return "application/json";
  }

  @Override
  public long contentLength() {
    return bytes.length;
  }

  @Override
  public boolean repeatable() {
    return true;
  }

  @Override
  public void close() {}
}
