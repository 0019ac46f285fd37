package ogx.modify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import ogx.resource.ChangeSet;

/**
 * A file as it should be afterwards.
 *
 * @param identity its one path among all that lead to it
 * @param origin the identity of the file that it is made from
 * @param freshText whether it is XML that was written anew, with LF line ends
 * @param unsettles whether it is a skeleton that no longer fits those who used the old file
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are compared by hand.
record PlannedFile(
    Path path, Path identity, Path origin, byte[] bytes, boolean freshText, boolean unsettles) {
  PlannedFile withUnsettles(boolean changed) {
    return new PlannedFile(path, identity, origin, bytes, freshText, changed);
  }

  /** Returns whether another is the same file under the same name, in whatever folder. */
  boolean isTwinOf(PlannedFile other) {
    return origin.equals(other.origin)
        && identity.endsWith(other.identity.getFileName())
        && Arrays.equals(bytes, other.bytes);
  }

  boolean isOnDisk() throws IOException {
    return Files.isRegularFile(path)
        && Files.size(path) == bytes.length
        && Arrays.equals(bytes, Files.readAllBytes(path));
  }

  void addTo(ChangeSet changes) {
    if (freshText) {
      changes.writeText(path, out -> out.write(bytes));
    } else {
      changes.write(path, bytes);
    }
  }
}
