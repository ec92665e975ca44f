package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.observe.View;
import dev.cukesight.screen.Picture;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What the model is shown and told beside the claims.
 *
 * @param lastAction the step that led here, as the user wrote it; empty when there was none
 * @param page a picture of the whole page, when a claim is about more than the viewport
 */
@API(status = INTERNAL)
public record Scene(DeviceInfo device, String lastAction, View view, Optional<Picture> page) {}
