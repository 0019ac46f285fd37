package ogx.build.state;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What only saves time, and only on this machine. Without it a build reads and checks each file.
 *
 * @param scenes how many there were, if the run left nothing to do
 * @param passed the fingerprints of the scenes whose output has passed the check
 */
public record LastRun(OptionalInt scenes, Map<String, Disk.Mark> marks, Set<String> passed) {
  private static final String FORMAT = "ogx-build-cache 1 ";

  /** Returns an empty one for a file that is missing, damaged, or of another release. */
  public static LastRun read(Path file, String release) throws IOException {
    OptionalInt scenes = OptionalInt.empty();
    var marks = new HashMap<String, Disk.Mark>();
    var passed = new HashSet<String>();
    for (String[] row : StateFile.read(file, FORMAT + release).orElse(List.of())) {
      if (row[0].equals("file") && row.length == 4) {
        marks.put(row[1], new Disk.Mark(row[2], row[3]));
      } else if (row[0].equals("passed") && row.length == 2) {
        passed.add(row[1]);
      } else if (row[0].equals("complete") && row.length == 2 && row[1].matches("\\d{1,9}")) {
        scenes = OptionalInt.of(Integer.parseInt(row[1]));
      } else {
        return new LastRun(OptionalInt.empty(), Map.of(), Set.of());
      }
    }
    return new LastRun(scenes, marks, passed);
  }

  public void write(Path file, String release) throws IOException {
    var rows = new StateFile(FORMAT + release);
    scenes.ifPresent(count -> rows.add("complete", String.valueOf(count)));
    marks.forEach((key, mark) -> rows.add("file", key, mark.stamp(), mark.digest()));
    passed.forEach(fingerprint -> rows.add("passed", fingerprint));
    rows.write(file);
  }
}
