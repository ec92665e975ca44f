package dev.cukesight.support;

/** Pieces of page that several tests use. */
public final class Pages {
  public static final String GREEN = "#2e7d32";
  public static final String RED = "#c62828";

  /** Shows "Ready", and defines say(text), which replaces it. */
  public static final String LOG =
      "<p id=log>Ready</p><script>const say = (text) => log.textContent = text</script>";

  /** Defines say(text), which adds a line to the page. */
  public static final String GROWING_LOG =
      "<div id=log></div><script>const say = (text) => log.append(Object.assign(document.createElement('p'), {textContent: text}))</script>";

  /** Defines toast(text, colour, milliseconds), which shows a toast with no class name or role. */
  public static final String TOASTS =
      """
      <h1>Notes</h1><script>
      function toast(text, colour, life) {
        const box = document.createElement('div');
        box.style = `position:fixed; right:20px; top:${20 + 70 * document.querySelectorAll('body>div').length}px;
          padding:16px; color:#fff; background:${colour}`;
        box.textContent = text;
        document.body.append(box);
        setTimeout(() => box.remove(), life);
      }
      </script>""";

  private Pages() {}

  public static String toastButton(String label, String text, String colour, int millis) {
    return "<button onclick=\"toast('%s', '%s', %d)\">%s</button>"
        .formatted(text, colour, millis, label);
  }
}
