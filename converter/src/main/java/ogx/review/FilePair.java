package ogx.review;

import java.util.Locale;
import java.util.Objects;
import ogx.files.asset.AssetKind;
import ogx.image.ImageFormat;
import ogx.material.script.ScriptFiles;
import ogx.review.git.TreeEntry;
import ogx.scene.dotscene.SceneDocument;
import org.jspecify.annotations.Nullable;

/**
 * The two versions of a file, of which one may be absent.
 *
 * @param sameBytes whether they are known to be identical
 * @param named whether the user named the two, so that neither name tells anything
 */
record FilePair(
    @Nullable TreeEntry before, @Nullable TreeEntry after, boolean sameBytes, boolean named) {
  /** What a file holds, as far as a comparison cares. */
  enum Content {
    ASSET,
    SCRIPT,
    SCENE,
    IMAGE,
    ZIP,
    POINTER,
    OTHER;

    static Content of(TreeEntry entry) {
      String path = entry.path();
      if (!entry.isPlain()) {
        return POINTER;
      } else if (AssetKind.byName(path).isPresent()) {
        return ASSET;
      } else if (ScriptFiles.isScriptOrJson(path)) {
        return SCRIPT;
      } else if (SceneDocument.isScene(path)) {
        return SCENE;
      } else if (ImageFormat.ofName(path).isPresent()) {
        return IMAGE;
      }
      return path.toLowerCase(Locale.ROOT).endsWith(".zip") ? ZIP : OTHER;
    }
  }

  TreeEntry latest() {
    return after != null ? after : Objects.requireNonNull(before);
  }

  String path() {
    return latest().path();
  }

  /** A named file of no known ending, such as a backup, is taken to be like the other one. */
  Content kind() {
    Content now = Content.of(latest());
    Content old = before == null ? now : Content.of(before);
    if (old == Content.POINTER) {
      return old;
    } else if (named && now == Content.OTHER) {
      return old == Content.OTHER ? Content.ASSET : old;
    }
    return now;
  }

  boolean isRenamed() {
    return !named
        && before != null
        && after != null
        && !withoutXml(before.path()).equals(withoutXml(after.path()));
  }

  /** Returns whether there is nothing to say of the file itself. */
  boolean isUntouched() {
    return sameBytes
        && before != null
        && after != null
        && before.path().equals(after.path())
        && before.modeChangeTo(after).isEmpty();
  }

  static String withoutXml(String path) {
    return AssetKind.byName(path).filter(AssetKind::isXml).isPresent()
        ? path.substring(0, path.length() - ".xml".length())
        : path;
  }
}
