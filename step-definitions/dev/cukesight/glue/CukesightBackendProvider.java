package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.BackendProviderService;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Lookup;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** The service through which Cucumber finds our backend. */
@API(status = INTERNAL)
public final class CukesightBackendProvider implements BackendProviderService {
  @Override
  public Backend create(Lookup lookup, Container container, Supplier<ClassLoader> classLoader) {
    LibraryVersions.require();
    return new CukesightBackend();
  }
}
