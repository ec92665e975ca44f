package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/**
 * How the browser reaches the app.
 *
 * @param proxy empty for none
 * @param proxyBypass hosts to reach directly, separated by commas
 */
@API(status = INTERNAL)
public record Network(String proxy, String proxyBypass, boolean anyCertificate) {}
