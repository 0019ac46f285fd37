package ogx.scene.stl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.FileNames;
import ogx.scene.Axes;
import ogx.scene.Scene;
import ogx.scene.SceneFiles;
import ogx.scene.SceneNode;
import ogx.scene.SceneReader;
import ogx.scene.TextCursor;

/** Reads an STL file. Each solid becomes a node. */
public final class StlReader implements SceneReader {
  private static final int HEAD = 1024;

  public StlReader() {}

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    byte[] bytes = SceneFiles.bytes(file);
    Place place = Place.of(file.toString());
    List<StlSolid> solids =
        isText(bytes)
            ? TextStl.read(new TextCursor(bytes, charset, place, diagnostics), diagnostics)
            : List.of(BinaryStl.read(bytes, place, diagnostics));
    List<SceneNode> nodes =
        solids.stream()
            .filter(solid -> solid.positions().length > 0)
            .map(solid -> solid.node(FileNames.stem(file)))
            .toList();
    return new Scene(place.file(), nodes, List.of(), Axes.Y_UP, 0, 0);
  }

  /** The first word cannot tell: SolidWorks begins its binary files with {@code solid} too. */
  private static boolean isText(byte[] bytes) {
    String head = new String(bytes, 0, Math.min(HEAD, bytes.length), ISO_8859_1);
    // A binary file's count of facets has a zero byte. So has UTF-16, and a name padded with them.
    return !BinaryStl.hasStatedSize(bytes)
        && (head.indexOf(0) < 0
            || head.replace("\0", "").matches("(?is).*solid.*facet\\s+normal.*"));
  }
}
