package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Opens a page in headless Chromium. */
final class Chromium {
  private Chromium() {}

  /** Checks that the console is clean, leaves {@code shot.png} in a folder, and prints the DOM. */
  static Cli.Result open(Path page, Path folder) throws Exception {
    var command =
        new ArrayList<Object>(
            List.of(
                Programs.require("chromium"),
                "--headless",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--enable-logging=stderr",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=1000,600",
                "--virtual-time-budget=5000",
                "--screenshot=" + folder.resolve("shot.png"),
                "--dump-dom",
                page.toUri()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Cli.Result browser = Programs.run(folder, command.toArray());
    // The software renderer's remarks on its own speed are not the page's.
    assertEquals(
        List.of(),
        browser
            .err()
            .lines()
            .filter(line -> line.contains(":CONSOLE") && !line.contains("GPU stall"))
            .toList());
    return browser;
  }
}
