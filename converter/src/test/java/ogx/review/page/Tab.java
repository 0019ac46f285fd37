package ogx.review.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** A page in Chromium, used as a person would. Closing it checks that its console is clean. */
final class Tab implements AutoCloseable {
  /** Waits until the page has drawn all that it was asked to, and then runs BODY. */
  private static final String WHEN_DRAWN =
      """
      const done = arguments[arguments.length - 1];
      const $ = (selector) => document.querySelector(selector);
      const frame = () => new Promise(requestAnimationFrame);
      (async () => {
        do await frame(); while (document.body.ariaBusy !== "false");
        BODY
      })().then((value) => done({ value }), (error) => done({ failure: String(error) }));
      """;

  private static final int SHIFT = 8;

  private final Chromium browser;

  private Tab(Path page, int width, int height, boolean autoplay) throws IOException {
    browser = Chromium.shared();
    browser.devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    String motion = autoplay ? "no-preference" : "reduce";
    browser.devTools(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", motion))));
    browser.call("url", Map.of("url", page.toUri().toString()));
    assertCleanConsole();
  }

  /** Opens a page for someone who wants no motion, so that nothing plays until asked to. */
  static Tab open(Path page) throws IOException {
    return new Tab(page, 900, 540, false);
  }

  static Tab openPlaying(Path page) throws IOException {
    return new Tab(page, 900, 540, true);
  }

  static Tab openOnPhone(Path page) throws IOException {
    return new Tab(page, 390, 780, false);
  }

  JsonNode run(String body, Object... arguments) {
    JsonNode result =
        browser.call(
            "execute/async",
            Map.of("script", WHEN_DRAWN.replace("BODY", body), "args", List.of(arguments)));
    assertEquals("", result.path("failure").asText(), body);
    return result.path("value");
  }

  /** Clicks the first line of the list that holds some words. */
  Tab choose(String words) {
    return inLine(words, "line.click()");
  }

  /** Clicks Hide or Alone beside a line. */
  Tab toggle(String words, String label) {
    return inLine(
        words,
        "[...line.parentNode.children].find((b) => b.innerText === '" + label + "').click()");
  }

  private Tab inLine(String words, String action) {
    run(
        "const line = [...document.querySelectorAll('.file, .line')]"
            + ".find((it) => it.textContent.includes(arguments[0]));"
            + "if (!line) throw arguments[0] + ' is not in ' + $('#files').innerText;"
            + action,
        words);
    return this;
  }

  Tab click(String selector) {
    run("$(arguments[0]).click()", selector);
    return this;
  }

  /** Sets a list, a slider or a colour. */
  Tab set(String selector, Object value) {
    run(
        "Object.assign($(arguments[0]), { value: arguments[1] })"
            + ".dispatchEvent(new Event('input', { bubbles: true }))",
        selector,
        value);
    return this;
  }

  Tab press(String key) {
    return press(key, 0);
  }

  Tab pressWithShift(String key) {
    return press(key, SHIFT);
  }

  private Tab press(String key, int modifiers) {
    run("");
    browser.devTools(
        "Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", key, "modifiers", modifiers));
    return this;
  }

  /** Sends a mouse event at a pixel of an element. */
  Tab mouse(String type, String selector, Point at) {
    Rectangle box = placeOf(selector);
    browser.devTools(
        "Input.dispatchMouseEvent",
        Map.of(
            "type", type, "x", box.x + at.x, "y", box.y + at.y, "button", "left", "clickCount", 1));
    return this;
  }

  Tab clickAt(Point at) {
    return mouse("mousePressed", "canvas", at).mouse("mouseReleased", "canvas", at);
  }

  /** Turns the wheel away by some notches over a pixel of the canvas. */
  Tab zoomAt(Point at, int notches) {
    Rectangle box = placeOf("canvas");
    run(
        "const [clientX, clientY, notches] = arguments;"
            + "for (let n = 0; n < notches; n++)"
            + "  $('canvas').dispatchEvent(new WheelEvent('wheel', { clientX, clientY, deltaY: -100 }))",
        box.x + at.x,
        box.y + at.y,
        notches);
    return this;
  }

  /** Waits until a condition in the page's script holds. */
  Tab await(String condition) {
    run("while (!(" + condition + ")) await frame();");
    return this;
  }

  Rectangle placeOf(String selector) {
    JsonNode box = run("return $(arguments[0]).getBoundingClientRect().toJSON()", selector);
    return new Rectangle(
        box.get("x").asInt(),
        box.get("y").asInt(),
        box.get("width").asInt(),
        box.get("height").asInt());
  }

  /** Returns the text that can be seen in an element, with single spaces. */
  String text(String selector) {
    return run(
            "const it = $(arguments[0]); return it?.checkVisibility() ? it.innerText : ''",
            selector)
        .asText()
        .replaceAll("[\\s\\u00a0]+", " ")
        .strip();
  }

  Tab assertText(String selector, String... parts) {
    String text = text(selector);
    for (String part : parts) {
      assertTrue(text.contains(part), () -> "`" + part + "` is not in: " + text);
    }
    return this;
  }

  boolean is(String selector, String state) {
    return run("return $(arguments[0]).matches(arguments[1])", selector, state).asBoolean();
  }

  /** Returns what the canvas shows. */
  Shot shot() throws IOException {
    return decode(run("return $('canvas').toDataURL().split(',')[1]").asText());
  }

  /** Returns what an element looks like on the screen. */
  Shot shotOf(String selector) throws IOException {
    Rectangle box = placeOf(selector);
    return decode(browser.devTools("Page.captureScreenshot", Map.of()).get("data").asText())
        .within(box);
  }

  private static Shot decode(String png) throws IOException {
    return new Shot(ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(png))));
  }

  /** The software renderer's remarks on its own speed are not the page's. */
  private void assertCleanConsole() {
    assertEquals(
        List.of(),
        browser.call("se/log", Map.of("type", "browser")).findValuesAsText("message").stream()
            .filter(message -> !message.contains("GPU stall"))
            .map(message -> message.replaceAll("base64,\\S+", ""))
            .toList());
  }

  @Override
  public void close() {
    assertCleanConsole();
    // A page that is left playing would slow the tests that follow.
    browser.call("url", Map.of("url", "about:blank"));
  }
}
