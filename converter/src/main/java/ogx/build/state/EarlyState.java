package ogx.build.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import ogx.diagnostic.Diagnostics;

/**
 * A state that is parsed on another core, before the lock is taken, while the settings are read.
 */
public final class EarlyState {
  private record Parsed(byte[] bytes, BuildState state) {}

  private final Path file;
  private CompletableFuture<Optional<Parsed>> parsed =
      CompletableFuture.completedFuture(Optional.empty());

  public EarlyState(Path file) {
    this.file = file;
  }

  public void start() {
    parsed = CompletableFuture.supplyAsync(this::parse);
  }

  /** Returns the state as it is now: the early one only if no other build has written since. */
  public BuildState take(Diagnostics diagnostics) throws IOException {
    Optional<Parsed> early = parsed.join();
    parsed = CompletableFuture.completedFuture(Optional.empty());
    return early.isPresent()
            && Files.exists(file)
            && Arrays.equals(early.get().bytes(), Files.readAllBytes(file))
        ? early.get().state()
        : BuildState.read(file, diagnostics);
  }

  private Optional<Parsed> parse() {
    var problems = new Diagnostics();
    try {
      var early = new Parsed(Files.readAllBytes(file), BuildState.read(file, problems));
      return Optional.of(early).filter(unused -> problems.all().isEmpty());
    } catch (IOException e) {
      // The second reading reports it.
      return Optional.empty();
    }
  }
}
