package ogx.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import ogx.build.state.BuildState;
import ogx.build.state.Disk;
import ogx.build.state.LastRun;
import ogx.cli.Cli;
import ogx.diagnostic.Diagnostics;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens to the files in {@code .ogx}, it costs no more than a full build. */
class DamagedStateTest {
  @TempDir Path scratch;
  private Game game;
  private Path state;

  @BeforeEach
  void start() throws IOException {
    game = new Game(scratch);
    game.write("ogx.toml", Game.ONE_TABLE);
    game.prop("art/crate", "Pine", "map_Kd wood.png");
    game.prop("art/rock", "Stone", "Kd 0.5 0.5 0.5");
    game.image("art/wood.png", 1);
    game.build();
    state = game.file(".ogx/ogx.toml.state");
  }

  @Test
  void aLostRowNeitherRemovesAFileNorHidesAChange() throws IOException {
    Map<String, String> before = game.output();
    String text = Files.readString(state);

    for (String other :
        List.of(
            text.replaceFirst("output\trock.mesh\t.*\n", ""),
            text.replaceFirst("input\tCONTENT\tart/rock.mtl\t.*\n", ""),
            text.substring(0, 200),
            text.replace("state 1", "state 2"))) {
      Files.writeString(state, other);
      Cli.Result result = game.build("--verbose");
      assertEquals(before, game.output());
      assertEquals(List.of("crate.obj", "rock.obj"), Game.named("exported", result));
      assertEquals(List.of(), Game.named("wrote", result));
      assertTrue(result.err().contains("[build-state-ignored]"), result.err());
    }
  }

  @Test
  void noDamagedFileIsBelieved() throws IOException {
    Path copy = game.file("copy");
    for (byte[] bytes : damaged(state)) {
      var diagnostics = new Diagnostics();
      assertEquals(Map.of(), BuildState.read(Files.write(copy, bytes), diagnostics).folders());
      assertEquals(1, diagnostics.all().size());
    }

    Path cache = game.file("cache");
    Map<String, Disk.Mark> marks = Map.of("art/100%.obj", new Disk.Mark("f1:2:3", "abc"));
    new LastRun(OptionalInt.of(1), marks, Set.of("passed")).write(cache, "1.1.0");
    assertEquals(marks, LastRun.read(cache, "1.1.0").marks());
    for (byte[] bytes : damaged(cache)) {
      assertEquals(Map.of(), LastRun.read(Files.write(copy, bytes), "1.1.0").marks());
    }
  }

  /** Returns a file with a bit flipped, cut short, and with a piece missing, each in many ways. */
  private static List<byte[]> damaged(Path file) throws IOException {
    byte[] whole = Files.readAllBytes(file);
    var random = new Random(1);
    var all = new ArrayList<byte[]>();
    for (int round = 0; round < 200; round++) {
      int at = random.nextInt(whole.length);
      byte[] flipped = whole.clone();
      flipped[at] ^= (byte) (1 << random.nextInt(8));
      int gap = 1 + random.nextInt(whole.length - at);
      byte[] holed = Arrays.copyOf(whole, whole.length - gap);
      System.arraycopy(whole, at + gap, holed, at, holed.length - at);
      all.addAll(List.of(flipped, Arrays.copyOf(whole, at), holed));
    }
    return all;
  }

  @Test
  void aWellFormedStateCannotSendADeletionOutOfTheFolder() throws IOException {
    // This copy has the digest that the state has for the output.
    Path outside = Files.copy(game.file("media/rock.mesh"), game.file("art/rock.mesh"));

    for (String name : List.of("../art/rock.mesh", outside.toString())) {
      rewrite(
          folders -> {
            Map<String, BuildState.Output> outputs = folders.get("media").outputs();
            outputs.put(name, outputs.get("rock.mesh"));
          });
      assertTrue(game.build().err().contains("[build-state-ignored]"));
    }
    rewrite(folders -> folders.put("art", folders.remove("media")));
    assertTrue(game.build().err().contains("no longer an out-dir"));

    assertTrue(Files.exists(outside));
    assertTrue(Files.exists(game.file("art/wood.png")));
  }

  private void rewrite(Consumer<Map<String, BuildState.Folder>> change) throws IOException {
    BuildState read = BuildState.read(state, new Diagnostics());
    change.accept(read.folders());
    read.write(state);
  }
}
