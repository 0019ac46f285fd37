package ogx.scene.fbx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.scene.SceneFiles;

/**
 * A parsed file of either encoding.
 *
 * @param version such as 7400
 */
record FbxFile(FbxRecord root, int version) {

  private static final int OLDEST_VERSION = 6000;

  static FbxFile read(Path path, Charset charset) throws IOException {
    Place file = Place.of(path.toString());
    byte[] bytes = SceneFiles.bytes(path);
    if (BinaryParser.recognises(bytes)) {
      var parser = new BinaryParser(bytes, file, charset);
      checkVersion(parser.version(), file);
      return new FbxFile(parser.parse(), parser.version());
    }
    String mark = new String(bytes, 0, Math.min(bytes.length, 3), ISO_8859_1);
    if (mark.startsWith("\377\376") || mark.startsWith("\376\377")) {
      return parseText(new String(bytes, UTF_16).getBytes(UTF_8), 0, file, UTF_8);
    }
    return mark.equals("\357\273\277")
        ? parseText(bytes, 3, file, UTF_8)
        : parseText(bytes, 0, file, charset);
  }

  private static FbxFile parseText(byte[] bytes, int start, Place file, Charset charset) {
    FbxRecord root = new TextParser(bytes, start, file, charset).parse();
    int version = (int) root.child("FBXHeaderExtension").child("FBXVersion").number(0, 0);
    if (version == 0) {
      Matcher comment =
          Pattern.compile("; *FBX (\\d)\\.(\\d)")
              .matcher(new String(bytes, 0, Math.min(bytes.length, 64), ISO_8859_1));
      if (comment.find()) {
        version = Integer.parseInt(comment.group(1) + comment.group(2) + "00");
      } else if (root.has("Objects")) {
        version = root.child("Connections").has("Connect") ? 6100 : 7400;
      } else {
        throw notFbx(file);
      }
    }
    checkVersion(version, file);
    return new FbxFile(root, version);
  }

  private static void checkVersion(int version, Place file) {
    if (version < OLDEST_VERSION) {
      throw new Refusal(
          FileCode.UNSUPPORTED_VERSION,
          file,
          "the file is FBX version " + version,
          "save it as FBX 2006 (version 6100) or later");
    }
  }

  static Refusal notFbx(Place file) {
    return new Refusal(FileCode.UNKNOWN_FORMAT, file, "the file is neither binary nor text FBX");
  }

  /** Whether objects go by name, and geometry and takes are inline, as before version 7000. */
  boolean isLegacy() {
    return version < 7000;
  }

  /** Whether Blender's own exporter wrote it, which reads some properties in its own way. */
  boolean isFromBlender() {
    return root.child("FBXHeaderExtension").child("Creator").text(0).contains("Blender")
        || root.child("Creator").text(0).contains("Blender");
  }

  double ticksPerSecond() {
    FbxRecord header = root.child("FBXHeaderExtension");
    // A newer header may opt in to a coarser tick; 127 stands for the old one.
    double definition =
        header.child("OtherFlags").child("TCDefinition").number(0, version >= 8000 ? 0 : 127);
    return header.child("FBXHeaderVersion").number(0, 0) >= 1004 && definition != 127
        ? 141_120_000
        : 46_186_158_000.0;
  }
}
