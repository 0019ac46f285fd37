package ogx.review.git;

import java.util.Optional;
import ogx.resource.Resource;

/**
 * A file of one side of a comparison.
 *
 * @param path below its tree's root, with forward slashes
 * @param mode as git spells it, or empty outside git
 * @param id git's hash of the content, or empty if it has none
 * @param file whose content, for a symbolic link, is the path that it points at
 */
public record TreeEntry(String path, String mode, String id, Resource file) {
  static final String LINK = "120000";
  static final String SUBMODULE = "160000";
  static final String EXECUTABLE = "100755";
  static final String PLAIN = "100644";

  public boolean isLink() {
    return mode.equals(LINK);
  }

  public boolean isSubmodule() {
    return mode.equals(SUBMODULE);
  }

  public boolean isPlain() {
    return !isLink() && !isSubmodule();
  }

  /** Returns how a file's mode changed, if it did and both are known. */
  public Optional<String> modeChangeTo(TreeEntry after) {
    if (mode.isEmpty() || after.mode.isEmpty() || mode.equals(after.mode)) {
      return Optional.empty();
    }
    return Optional.of("mode " + mode + " -> " + after.mode + " (now " + after.modeInWords() + ")");
  }

  private String modeInWords() {
    return switch (mode) {
      case LINK -> "a symbolic link";
      case SUBMODULE -> "a submodule";
      case EXECUTABLE -> "executable";
      default -> "a plain file";
    };
  }
}
