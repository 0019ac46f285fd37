package ogx.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import ogx.build.BuildRun.Finished;
import ogx.build.state.BuiltScene;
import ogx.build.state.Disk;
import ogx.build.state.Stamps;
import ogx.check.Baseline;
import ogx.check.Checker;
import ogx.check.lint.Findings;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.io.FileNames;
import ogx.material.Target;
import ogx.project.Configuration;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.xml.XmlOptions;

/**
 * Checks what a build wrote, as {@code ogx check} would. A scene that has passed is not checked
 * again until its files, the settings or the project's other files change.
 */
final class OutputCheck {
  private final BuildRun run;
  private final Disk disk;
  private final Configuration configuration;
  private final Set<String> passed = new HashSet<>();
  private Optional<Baseline> baseline = Optional.empty();
  private List<Resource> foreign = List.of();

  /** The keys of the files that builds wrote. */
  private final List<String> own = new ArrayList<>();

  OutputCheck(BuildRun run, Configuration configuration) {
    this.run = run;
    this.disk = run.disk;
    this.configuration = configuration;
  }

  /** Returns the fingerprints of the scenes that have passed, now or earlier. */
  Set<String> passed() {
    return passed;
  }

  /** Returns whether all scenes pass. */
  boolean run(Set<String> passedBefore, Diagnostics diagnostics) throws IOException {
    Optional<Path> accepted = configuration.baseline();
    String settings =
        accepted.map(file -> disk.digest(disk.key(file))).orElse("")
            + disk.digest(disk.key(configuration.file().orElseThrow()));
    if (accepted.isPresent()) {
      baseline = Baseline.read(accepted.get(), diagnostics);
      if (baseline.isEmpty()) {
        return false;
      }
    }
    boolean passes = true;
    for (Finished job : run.finished) {
      var places = new LinkedHashSet<>(configuration.resources());
      places.add(job.folder().path);
      String context = Disk.digestOf(settings + job.folder().key + listAround(places));
      var due = new ArrayList<BuiltScene>();
      for (BuiltScene scene : job.scenes()) {
        // A file that is gone may be one that an unchanged scene names.
        String fingerprint = fingerprint(scene, context);
        if (run.report.removed.isEmpty() && passedBefore.contains(fingerprint)) {
          passed.add(fingerprint);
        } else {
          due.add(scene);
        }
      }
      passes &= due.isEmpty() || check(job, due, context, diagnostics);
    }
    return passes;
  }

  /** Sorts the project's files into the build's and the rest, and describes the rest. */
  private String listAround(Set<Path> places) throws IOException {
    own.clear();
    var found = new LinkedHashSet<Resource>();
    for (Path place : places) {
      String key = disk.key(place);
      if (!Stamps.isFolder(disk.stamp(key))) {
        run.list(List.of(place)).named().stream()
            .filter(file -> !isOwn(disk.key(file.path())))
            .forEach(found::add);
      }
      // Making a resource of each of the build's own files would take longer than the check.
      for (String file : disk.walk(key, Integer.MAX_VALUE)) {
        if (!isOwn(file)) {
          found.add(Resource.of(disk.path(file)));
        }
      }
    }
    foreign = List.copyOf(found);
    var text = new StringBuilder();
    for (Resource file : foreign) {
      Path path = file.archive().orElse(file).path();
      // A source matters through what is made of it, and a backup not at all.
      if (!run.wasRead(path) && !file.name().endsWith("~")) {
        text.append(disk.key(path)).append(disk.settledStamp(disk.key(path))).append('\n');
      }
    }
    return text.toString();
  }

  private boolean isOwn(String key) {
    return run.isOutput(key) && own.add(key);
  }

  private static String fingerprint(BuiltScene scene, String context) {
    // The digests are random already, so a checksum of them is as good, and far quicker.
    var sum = new CRC32();
    sum.update((context + scene.settings() + scene.outputs()).getBytes(UTF_8));
    return Long.toHexString(sum.getValue())
        + scene.outputs().keySet().stream().findFirst().orElse("");
  }

  private boolean check(
      Finished job, List<BuiltScene> due, String context, Diagnostics diagnostics) {
    var named = new ArrayList<Resource>();
    for (BuiltScene scene : due) {
      // The XML was written from the same model as the binary, and takes far longer to read.
      scene.outputs().keySet().stream()
          .filter(name -> Checker.reads(name) && !name.endsWith(".xml"))
          .forEach(name -> named.add(Resource.of(job.folder().path.resolve(name))));
    }
    Set<String> related = filesRelatedTo(due);
    List<String> near =
        own.stream().filter(key -> related.contains(FileNames.baseName(key))).toList();
    List<Diagnostic> findings = findings(job, named, near);
    if (findings.stream().anyMatch(this::fails) && near.size() < own.size()) {
      findings = findings(job, named, own);
    }
    Findings.folded(findings).forEach(diagnostics::add);
    Set<String> failing =
        findings.stream()
            .filter(this::fails)
            .map(finding -> finding.place().file())
            .collect(Collectors.toSet());
    Set<String> checked = named.stream().map(Resource::toString).collect(Collectors.toSet());
    // A fault in another file, such as an imported script, cannot be put down to one scene.
    for (BuiltScene scene : checked.containsAll(failing) ? due : List.<BuiltScene>of()) {
      if (scene.outputs().keySet().stream()
          .noneMatch(name -> failing.contains(job.folder().path.resolve(name).toString()))) {
        passed.add(fingerprint(scene, context));
      }
    }
    return failing.isEmpty();
  }

  /**
   * Returns the names of the build's files that can bear on some scenes: those of the first scene
   * in each folder to have any of their names. Reading all scripts would take longer than the
   * export.
   */
  private Set<String> filesRelatedTo(List<BuiltScene> due) {
    var names = new HashSet<String>();
    due.forEach(scene -> scene.claims().forEach(claim -> names.add(claim.name())));
    var files = new HashSet<String>();
    for (OutputFolder folder : run.folders) {
      for (BuiltScene scene : folder.state.scenes().values()) {
        if (scene.claims().stream()
            .anyMatch(claim -> claim.isFirst() && names.contains(claim.name()))) {
          files.addAll(scene.outputs().keySet());
        }
      }
    }
    return files;
  }

  private List<Diagnostic> findings(Finished job, List<Resource> named, List<String> built) {
    var others = new ArrayList<>(foreign);
    built.stream()
        .filter(key -> !key.endsWith(".xml"))
        .forEach(key -> others.add(Resource.of(disk.path(key))));
    job.lookIn().forEach(file -> others.add(Resource.of(file)));
    Checker configured =
        configuration.applyTo(
            Checker.of(
                Resources.of(named).lookingIn(Resources.of(others)),
                XmlOptions.defaults().withEncoding(configuration.encoding().orElse(null))));
    Checker checker =
        job.target() == configuration.target().orElse(Target.DEFAULT)
            ? configured
            : configured.withTarget(job.target());
    List<FileCheck> tasks =
        named.stream().map(file -> new FileCheck(checker, file, new ArrayList<>())).toList();
    var found = new ArrayList<Diagnostic>();
    List<Diagnostics> troubles = run.workers.run(tasks);
    tasks.forEach(task -> found.addAll(task.found));
    troubles.forEach(trouble -> found.addAll(trouble.all()));
    List<Diagnostic> distinct = Findings.distinct(found);
    return baseline.map(known -> known.newAmong(distinct)).orElse(distinct);
  }

  private boolean fails(Diagnostic finding) {
    return finding.severity() == Severity.ERROR
        || (finding.severity() == Severity.WARNING && configuration.isStrict());
  }

  private record FileCheck(Checker checker, Resource resource, List<Diagnostic> found)
      implements Workers.Task {
    @Override
    public Path file() {
      return resource.path();
    }

    @Override
    public void run(Diagnostics diagnostics) {
      found.addAll(checker.check(resource));
    }
  }
}
