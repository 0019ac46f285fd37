package ogx.review.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.cli.Programs;
import org.jspecify.annotations.Nullable;

/** One headless Chromium for all tests, driven over WebDriver on the loopback address. */
final class Chromium {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern PORT = Pattern.compile("successfully on port (\\d+)");
  private static final int PATIENCE_MILLIS = 180_000;

  private static @Nullable Chromium shared;

  private final Process driver;
  private final String session;

  private Chromium() throws IOException {
    String browser = Programs.require("chromium").toString();
    driver =
        new ProcessBuilder(Programs.require("chromedriver").toString(), "--port=0")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(this::quit));
    String address = "http://127.0.0.1:" + portOf(driver) + "/session";
    Map<String, Object> wanted =
        Map.of(
            "goog:chromeOptions", Map.of("binary", browser, "args", flags()),
            "goog:loggingPrefs", Map.of("browser", "ALL"),
            "timeouts", Map.of("script", PATIENCE_MILLIS));
    JsonNode started = send("POST", address, Map.of("capabilities", Map.of("alwaysMatch", wanted)));
    session = address + "/" + started.get("sessionId").asText();
  }

  static synchronized Chromium shared() throws IOException {
    if (shared == null) {
      shared = new Chromium();
    }
    return shared;
  }

  private static List<String> flags() {
    var flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader"));
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    return flags;
  }

  private static String portOf(Process driver) throws IOException {
    BufferedReader lines = driver.inputReader(UTF_8);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      Matcher port = PORT.matcher(line);
      if (port.find()) {
        return port.group(1);
      }
    }
    throw new IOException("chromedriver ended without naming its port");
  }

  /** Sends a WebDriver command, such as {@code url} or {@code execute/async}. */
  JsonNode call(String command, Map<String, ?> body) {
    try {
      return send("POST", session + "/" + command, body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends a command of the DevTools protocol. */
  JsonNode devTools(String command, Map<String, ?> parameters) {
    return call("goog/cdp/execute", Map.of("cmd", command, "params", parameters));
  }

  private static JsonNode send(String method, String address, Map<String, ?> body)
      throws IOException {
    var http = (HttpURLConnection) URI.create(address).toURL().openConnection(Proxy.NO_PROXY);
    http.setRequestMethod(method);
    http.setReadTimeout(2 * PATIENCE_MILLIS);
    if (method.equals("POST")) {
      http.setDoOutput(true);
      JSON.writeValue(http.getOutputStream(), body);
    }
    int status = http.getResponseCode();
    try (InputStream in = status == 200 ? http.getInputStream() : http.getErrorStream()) {
      JsonNode value = JSON.readTree(in).get("value");
      assertEquals(200, status, () -> value.path("message").asText());
      return value;
    }
  }

  /** Ending the session lets the driver delete the browser's profile. */
  private void quit() {
    List<ProcessHandle> browser = driver.descendants().toList();
    try {
      if (session != null) {
        send("DELETE", session, Map.of());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      browser.forEach(ProcessHandle::destroy);
      driver.destroy();
    }
  }
}
