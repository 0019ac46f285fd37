package ogx.review.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ogx.files.asset.AssetKind;
import ogx.io.Names;

/**
 * What {@code git diff} passes to its driver for one file.
 *
 * @param arguments a path; each side's file, hash and mode; then, after a rename, the new path and
 *     git's own header lines
 */
public record DriverCall(List<String> arguments) {
  /** A longer patch of XML is nearly always rows of numbers, which would bury the summary. */
  private static final int LONGEST_XML_PATCH = 200;

  private static final int OLD = 1;
  private static final int NEW = 4;
  private static final int NEW_PATH = 7;

  /** Returns whether git passed a path alone, as it does for a file in conflict. */
  public boolean isUnmerged() {
    return arguments.size() < NEW_PATH;
  }

  public Optional<TreeEntry> before() {
    return side(OLD);
  }

  public Optional<TreeEntry> after() {
    return side(NEW);
  }

  private String path(int side) {
    return arguments.get(side == NEW && arguments.size() > NEW_PATH ? NEW_PATH : 0);
  }

  private Optional<TreeEntry> side(int side) {
    if (arguments.get(side + 1).equals(".")) {
      return Optional.empty();
    }
    String file = arguments.get(side);
    return Optional.of(
        new TreeEntry(
            path(side),
            arguments.get(side + 2),
            "",
            GitTree.resource(path(side), () -> Files.readAllBytes(Path.of(file)))));
  }

  /** Returns the patch of a text file as {@code git apply} takes it, or a line in its place. */
  public byte[] patch(Git git, boolean colour) throws IOException {
    String name = path(NEW).toLowerCase(Locale.ROOT);
    if (AssetKind.byName(name).filter(kind -> !kind.isXml()).isPresent()) {
      return new byte[0];
    }
    String printed =
        new String(git.compare(arguments.get(OLD), arguments.get(NEW), colour), ISO_8859_1);
    int first = printed.indexOf("@@ -", printed.indexOf('\n', printed.indexOf("+++ ")));
    String hunks = first < 0 ? "" : printed.substring(printed.lastIndexOf('\n', first) + 1);
    long lines = hunks.chars().filter(c -> c == '\n').count();
    boolean retyped =
        before().isPresent()
            && after().isPresent()
            && before().get().isLink() != after().get().isLink();
    if (lines > LONGEST_XML_PATCH && (name.endsWith(".xml") || name.endsWith(".scene"))) {
      return leftOut("the patch has " + lines + " lines");
    } else if (retyped || (hunks.isEmpty() && printed.contains("\nBinary files "))) {
      return leftOut("the patch is no plain text");
    }
    String header = header(!hunks.isEmpty());
    return (new String(Names.encode(header), ISO_8859_1) + hunks).getBytes(ISO_8859_1);
  }

  private static byte[] leftOut(String why) {
    return ("  " + why + " and is left out; `git diff --no-ext-diff` shows it\n")
        .getBytes(ISO_8859_1);
  }

  private String header(boolean hasHunks) {
    String old = quoted("a/" + path(OLD));
    String now = quoted("b/" + path(NEW));
    String oldMode = arguments.get(OLD + 2);
    String newMode = arguments.get(NEW + 2);
    var lines = new StringBuilder();
    if (before().isEmpty()) {
      lines.append("new file mode " + newMode + "\n");
    } else if (after().isEmpty()) {
      lines.append("deleted file mode " + oldMode + "\n");
    } else if (!oldMode.equals(newMode)) {
      lines.append("old mode " + oldMode + "\nnew mode " + newMode + "\n");
    }
    if (arguments.size() > NEW_PATH + 1) {
      lines.append(arguments.get(NEW_PATH + 1).stripTrailing()).append('\n');
    }
    if (hasHunks) {
      lines.append("--- " + (before().isEmpty() ? "/dev/null" : ended(old)) + "\n");
      lines.append("+++ " + (after().isEmpty() ? "/dev/null" : ended(now)) + "\n");
    }
    return lines.isEmpty() ? "" : "diff --git " + old + " " + now + "\n" + lines;
  }

  /** A tab tells {@code patch} where a name with spaces ends. */
  private static String ended(String name) {
    return name.contains(" ") ? name + "\t" : name;
  }

  /** Quotes a name as git does if it has a control character, a quote or a backslash. */
  private static String quoted(String name) {
    var out = new StringBuilder();
    for (int at = 0; at < name.length(); at++) {
      char c = name.charAt(at);
      out.append(
          c < ' ' || c == 0x7F || c == '"' || c == '\\'
              ? String.format(Locale.ROOT, "\\%03o", (int) c)
              : String.valueOf(c));
    }
    return out.length() == name.length() ? name : "\"" + out + "\"";
  }
}
