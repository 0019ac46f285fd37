package ogx.build.state;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A stamp is a short text that changes whenever a file or a folder's list does. */
public final class Stamps {
  static final String ABSENT = "-";

  /** Ends a stamp that is so recent that another change could still get the same time. */
  private static final String UNSETTLED = "?";

  private static final long FINE_TICK_MILLIS = 20;
  private static final long COARSE_TICK_MILLIS = 2000;

  /** No program can set the time of a change back, as {@code cp -p} does that of a modification. */
  private static final String CHANGED =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix")
          ? "ctime"
          : "creationTime";

  private static final String WANTED =
      (CHANGED.equals("ctime") ? "unix:" : "basic:")
          + "isDirectory,isRegularFile,size,lastModifiedTime,"
          + CHANGED;

  private Stamps() {}

  /** Returns a path's stamp. A pipe or a device counts as absent, since reading it may not end. */
  static String of(Path path) {
    Map<String, Object> found;
    try {
      found = Files.readAttributes(path, WANTED);
    } catch (IOException e) {
      return ABSENT;
    }
    boolean folder = Objects.equals(found.get("isDirectory"), true);
    if (!folder && !Objects.equals(found.get("isRegularFile"), true)) {
      return ABSENT;
    }
    long modified = nanos(found.get("lastModifiedTime"));
    long changed = nanos(found.get(CHANGED));
    return (folder ? "d" : "f" + found.get("size"))
        + ":"
        + modified
        + ":"
        + changed
        + (isRecent(modified) || isRecent(changed) ? UNSETTLED : "");
  }

  private static long nanos(@Nullable Object time) {
    return ((FileTime) Objects.requireNonNull(time)).to(TimeUnit.NANOSECONDS);
  }

  private static boolean isRecent(long nanos) {
    long tick = nanos % TimeUnit.SECONDS.toNanos(1) == 0 ? COARSE_TICK_MILLIS : FINE_TICK_MILLIS;
    return Math.abs(System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(nanos)) < tick;
  }

  /** Returns whether nothing has changed between two stamps, for certain. */
  static boolean prove(String earlier, String now) {
    return !earlier.endsWith(UNSETTLED) && earlier.equals(settled(now));
  }

  static String settled(String stamp) {
    return stamp.endsWith(UNSETTLED) ? stamp.substring(0, stamp.length() - 1) : stamp;
  }

  public static boolean isFolder(String stamp) {
    return stamp.startsWith("d");
  }

  public static boolean isFile(String stamp) {
    return stamp.startsWith("f");
  }
}
