package ogx.files.asset;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The four kinds of file that hold a mesh or skeleton. */
public enum AssetKind {
  MESH(".mesh"),
  MESH_XML(".mesh.xml"),
  SKELETON(".skeleton"),
  SKELETON_XML(".skeleton.xml");

  private final String ending;

  AssetKind(String ending) {
    this.ending = ending;
  }

  /** Returns the kind that a file's name promises, in any letter case. */
  public static Optional<AssetKind> byName(String fileName) {
    String lower = fileName.toLowerCase(Locale.ROOT);
    for (AssetKind kind : values()) {
      if (lower.endsWith(kind.ending)) {
        return Optional.of(kind);
      }
    }
    return Optional.empty();
  }

  /** Returns whether a name ends in {@code .xml}, in any letter case. */
  public static boolean hasXmlEnding(String fileName) {
    return fileName.toLowerCase(Locale.ROOT).endsWith(".xml");
  }

  /** Returns a file's name without any of the four endings. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName())
        .replaceFirst("(?i)(\\.mesh|\\.skeleton)?(\\.xml)?$", "");
  }

  public static AssetKind of(boolean mesh, boolean xml) {
    return mesh ? (xml ? MESH_XML : MESH) : (xml ? SKELETON_XML : SKELETON);
  }

  /** Returns the usual ending, such as {@code .mesh.xml}. */
  public String ending() {
    return ending;
  }

  public boolean isMesh() {
    return this == MESH || this == MESH_XML;
  }

  public boolean isXml() {
    return this == MESH_XML || this == SKELETON_XML;
  }
}
