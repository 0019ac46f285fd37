package ogx.cli;

import static ogx.io.Nearness.identity;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.cli.Batch.Outcome;
import ogx.cli.ModifyPlanner.Output;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.AtomicFileSet;
import ogx.io.Names;

/**
 * What {@code modify} has planned for all its inputs, which is checked as a whole before any of it
 * is written.
 */
final class ModifyOutcomes {
  static final Path STREAM = Path.of("-");

  record Task(Path in, Path out) {}

  private final List<Outcome<Task, List<Output>>> outcomes = new ArrayList<>();

  void add(Outcome<Task, List<Output>> outcome) {
    outcomes.add(outcome);
  }

  boolean anySound() {
    return !sound().isEmpty();
  }

  boolean allSound() {
    return sound().size() == outcomes.size();
  }

  void report(Console console) {
    outcomes.forEach(outcome -> console.report(outcome.diagnostics()));
  }

  /** Inputs may share an output, as meshes share a skeleton, if they agree on its content. */
  void refuseClashes() {
    List<Outcome<Task, List<Output>>> sound = sound();
    var versions = new HashMap<Path, Set<ByteBuffer>>();
    sound.stream()
        .flatMap(ModifyOutcomes::outputs)
        .forEach(
            output ->
                versions
                    .computeIfAbsent(identity(output.path()), unused -> new HashSet<>())
                    .add(ByteBuffer.wrap(output.bytes())));
    for (Outcome<Task, List<Output>> outcome : sound) {
      outputs(outcome)
          .filter(output -> versions.getOrDefault(identity(output.path()), Set.of()).size() > 1)
          .forEach(
              output ->
                  outcome
                      .diagnostics()
                      .error(
                          FileCode.OUTPUT_CLASH,
                          Place.of(outcome.item().in().toString()),
                          "another input needs " + output.path() + " to have other content"));
    }
  }

  /** Refuses each input whose skeleton has a user that will not change, until none is left. */
  void refuseStranding(SkeletonLinks links) throws IOException {
    for (int before = -1; before != sound().size(); ) {
      List<Outcome<Task, List<Output>>> sound = sound();
      before = sound.size();
      Set<Path> changing =
          sound.stream()
              .flatMap(ModifyOutcomes::outputs)
              .map(output -> identity(output.path()))
              .collect(Collectors.toSet());
      for (Outcome<Task, List<Output>> outcome : sound) {
        for (Output output : outputs(outcome).filter(Output::unsettles).toList()) {
          List<Path> stranded =
              isOnDisk(output)
                  ? List.of()
                  : links.users(output.path(), outcome.item().out()).stream()
                      .filter(user -> !changing.contains(identity(user)))
                      .toList();
          if (!stranded.isEmpty()) {
            outcome
                .diagnostics()
                .error(
                    ModifyCode.SHARED_SKELETON,
                    Place.of(outcome.item().in().toString()),
                    output.path()
                        + " would no longer fit "
                        + stranded.get(0)
                        + (stranded.size() > 1 ? " and " + (stranded.size() - 1) + " more" : ""),
                    "name them all, with --in-place or --out-dir; or give a mesh its own skeleton with --skeleton-link NEW.skeleton");
          }
        }
      }
    }
  }

  private static boolean isOnDisk(Output output) throws IOException {
    return Files.isRegularFile(output.path())
        && Arrays.equals(output.bytes(), Files.readAllBytes(output.path()));
  }

  /** Writes the outputs of the inputs that have no error, all or none, and lists them. */
  void write(Console console) throws IOException {
    var files = new LinkedHashMap<Path, byte[]>();
    var seen = new HashSet<Path>();
    var report = new StringBuilder();
    for (Output output : sound().stream().flatMap(ModifyOutcomes::outputs).toList()) {
      if (output.path().equals(STREAM)) {
        console.out().write(output.bytes());
      } else if (seen.add(identity(output.path()))) {
        boolean same = isOnDisk(output);
        report
            .append(same ? "unchanged " : "wrote ")
            .append(Names.printable(output.path().toString()))
            .append('\n');
        if (!same) {
          files.put(output.path(), output.bytes());
        }
      }
    }
    AtomicFileSet.write(files);
    console.out().print(report);
  }

  private List<Outcome<Task, List<Output>>> sound() {
    return outcomes.stream().filter(outcome -> !outcome.diagnostics().hasErrors()).toList();
  }

  private static Stream<Output> outputs(Outcome<Task, List<Output>> outcome) {
    return outcome.value().orElse(List.of()).stream();
  }
}
