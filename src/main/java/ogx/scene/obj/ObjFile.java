package ogx.scene.obj;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.io.Refusal;
import ogx.scene.Layer;
import ogx.scene.LineBlocks;
import ogx.scene.TextCursor;

/** The statements of an OBJ file. Indices count from 0, and may still point past their pool. */
final class ObjFile {
  static final int NONE = -1;

  private static final int BLOCKS_AT_ONCE = 32;

  record MaterialUse(int id, Place place) {}

  /** Faces from {@code firstFace} up to the next run, between which no state changes. */
  record Run(int firstFace, String object, String group, int material, int smoothing) {}

  final Place file;
  final DoubleList positions = new DoubleList();
  final DoubleList uvs = new DoubleList();
  final DoubleList normals = new DoubleList();

  /** Red, green, blue and alpha of each position, up to the last that has any; NaN if not given. */
  final DoubleList colours = new DoubleList();

  final IntList faceStarts = new IntList();
  final IntList faceLines = new IntList();
  final IntList cornerPositions = new IntList();
  final IntList cornerUvs = new IntList();
  final IntList cornerNormals = new IntList();
  final List<Run> runs = new ArrayList<>();
  final Map<String, Place> libraries = new LinkedHashMap<>();
  final Map<String, MaterialUse> materialUses = new LinkedHashMap<>();

  private final TextCursor words;
  private final Diagnostics diagnostics;
  private final double[] extras = new double[4];
  private String object = "";
  private String group = "";
  private int material = NONE;
  private int smoothing = NONE;
  private boolean stateChanged = true;
  private boolean hasSurfaces;
  private boolean countsBack;

  private ObjFile(Place file, byte[] text, Charset charset, Diagnostics diagnostics) {
    this.words = new TextCursor(text, charset, file, diagnostics);
    this.diagnostics = diagnostics;
    this.file = file;
    faceStarts.add(0);
  }

  /**
   * Reads a file. All cores read the bulk of its blocks, and this thread reads the rest in order.
   */
  static ObjFile read(Place file, LineBlocks blocks, Charset charset, Diagnostics diagnostics)
      throws IOException {
    var obj = new ObjFile(file, blocks.next(), charset, diagnostics);
    obj.lines();
    for (List<byte[]> batch = blocks.next(BLOCKS_AT_ONCE);
        !batch.isEmpty();
        batch = blocks.next(BLOCKS_AT_ONCE)) {
      List<ObjFile> starts =
          batch.parallelStream().map(block -> startOf(block, file, charset)).toList();
      for (int i = 0; i < batch.size(); i++) {
        obj.append(starts.get(i), batch.get(i));
        obj.lines();
      }
    }
    if (obj.faceLines.size() == 0 && !obj.hasSurfaces) {
      obj.pointCloud();
    }
    return obj;
  }

  /**
   * Reads the vertices and faces with which a block starts. It reads none if one has a finding, a
   * colour or a negative index, since those depend on the lines before the block.
   */
  private static ObjFile startOf(byte[] block, Place file, Charset charset) {
    var findings = new Diagnostics();
    var start = new ObjFile(file, new byte[0], charset, findings);
    start.words.continueWith(block, 0, 0);
    Refusal.attempt(findings, start::bulkLines);
    return findings.all().isEmpty() && start.standsAlone()
        ? start
        : new ObjFile(file, new byte[0], charset, findings);
  }

  private boolean standsAlone() {
    return !countsBack && colours.size() == 0;
  }

  private ObjFile bulkLines() {
    while (!words.atEndOfFile() && standsAlone() && bulkStatement()) {
      words.nextLine();
    }
    return this;
  }

  /** Takes over what was read of a block's start, and moves to the rest of that block. */
  private void append(ObjFile start, byte[] block) {
    positions.addAll(start.positions);
    uvs.addAll(start.uvs);
    normals.addAll(start.normals);
    for (int face = 0; face < start.faceLines.size(); face++) {
      addFace(
          cornerPositions.size() + start.faceStarts.get(face + 1),
          words.line() + start.faceLines.get(face) - 1);
    }
    cornerPositions.addAll(start.cornerPositions);
    cornerUvs.addAll(start.cornerUvs);
    cornerNormals.addAll(start.cornerNormals);
    words.continueWith(block, start.words.lineOffset(), start.words.line() - 1);
  }

  private void lines() {
    for (; !words.atEndOfFile(); words.nextLine()) {
      if (words.peek() == '#') {
        comment();
      } else if (!bulkStatement()) {
        statement(words.word().toLowerCase(Locale.ROOT));
      }
    }
  }

  /** Reads the line if it is one of those that make up nearly all of a file. */
  private boolean bulkStatement() {
    if (words.takeWord("f")) {
      face();
    } else if (words.takeWord("v")) {
      position();
    } else if (words.takeWord("vt")) {
      uv();
    } else if (words.takeWord("vn")) {
      normal();
    } else {
      return false;
    }
    return true;
  }

  private void statement(String keyword) {
    switch (keyword) {
      case "fo" -> face();
      case "l" -> polyline();
      case "p" -> {
        while (words.hasWord()) {
          corner();
          endFace();
        }
      }
      case "o", "g", "s", "usemtl" -> changeState(keyword);
      case "mtllib" -> {
        Place place = words.place();
        libraries.putIfAbsent(name(words), place);
      }
      case "curv", "surf" -> {
        hasSurfaces = true;
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            words.place(),
            "a free-form curve or surface is dropped",
            "export it as polygons");
      }
      // These only describe free-form geometry, or how one program displayed the model.
      case "",
          "vp",
          "cstype",
          "deg",
          "bmat",
          "step",
          "curv2",
          "parm",
          "trim",
          "hole",
          "scrv",
          "sp",
          "end",
          "con",
          "mg",
          "bevel",
          "c_interp",
          "d_interp",
          "lod",
          "maplib",
          "usemap",
          "shadow_obj",
          "trace_obj",
          "ctech",
          "stech" -> {}
      default ->
          diagnostics.warning(
              SceneCode.SCENE_DATA_DROPPED,
              file.atLine(words.line(), 1),
              "a line that is no OBJ statement is skipped");
    }
  }

  /** Reads a name, which may hold spaces and {@code #}, up to a comment that stands apart. */
  static String name(TextCursor words) {
    return words.rest().replaceFirst("[ \t]#([ \t].*)?$", "").trim();
  }

  private void changeState(String keyword) {
    stateChanged = true;
    Place place = words.place();
    switch (keyword) {
      case "o" -> object = name(words);
      case "g" -> group = name(words);
      case "s" ->
          smoothing =
              words.hasNumber()
                  ? words.integer() & Integer.MAX_VALUE
                  : words.word().equalsIgnoreCase("on") ? 1 : 0;
      default ->
          material =
              materialUses
                  .computeIfAbsent(
                      name(words), unused -> new MaterialUse(materialUses.size(), place))
                  .id();
    }
  }

  private void position() {
    double x = words.number();
    double y = words.number();
    double z = words.number();
    int count = 0;
    while (count < extras.length && words.hasNumber()) {
      extras[count++] = words.number();
    }
    if (count >= 3) {
      while (colours.size() / 4 < positions.size() / 3) {
        colours.add(Double.NaN);
      }
      for (int i = 0; i < 4; i++) {
        colours.add(i < count ? extras[i] : Double.NaN);
      }
    }
    // A lone fourth number is a weight, which only rational curves use.
    positions.add(x);
    positions.add(y);
    positions.add(z);
  }

  private void uv() {
    uvs.add(words.numberOrZero());
    uvs.add(words.hasWord() ? words.numberOrZero() : 0);
  }

  private void normal() {
    for (int axis = 0; axis < 3; axis++) {
      normals.add(words.numberOrZero());
    }
  }

  private void face() {
    while (words.hasWord()) {
      corner();
    }
    endFace();
  }

  /** ZBrush keeps its paint in comments: mask, red, green and blue of each position in turn. */
  private void comment() {
    if (words.word().equals("#MRGB")) {
      String hex = words.word();
      if (hex.chars().allMatch(HexFormat::isHexDigit)) {
        for (int at = 0; at + 8 <= hex.length(); at += 8) {
          for (int channel = at + 2; channel < at + 8; channel += 2) {
            colours.add(HexFormat.fromHexDigits(hex, channel, channel + 2) / 255.0);
          }
          colours.add(1);
        }
      }
    }
  }

  private void corner() {
    int position = index(positions.size() / 3);
    if (position < 0) {
      throw new Refusal(
          FileCode.INDEX_OUT_OF_RANGE,
          words.place(),
          "a face uses vertex 0, or one before the first",
          "vertices are numbered from 1, or back from -1");
    }
    int uv = optionalIndex(uvs.size() / 2);
    addCorner(position, uv, optionalIndex(normals.size() / 3));
  }

  private int optionalIndex(int count) {
    boolean present = words.take('/') && words.current() > ' ' && words.current() != '/';
    return present ? Math.max(Layer.MISSING, index(count)) : Layer.MISSING;
  }

  private int index(int count) {
    int index = words.integer();
    countsBack |= index < 0;
    return index < 0 ? count + index : index - 1;
  }

  private void addCorner(int position, int uv, int normal) {
    cornerPositions.add(position);
    cornerUvs.add(uv);
    cornerNormals.add(normal);
  }

  private void polyline() {
    for (int count = 0; words.hasWord(); count++) {
      if (count >= 2) {
        endFace();
        int last = cornerPositions.size() - 1;
        addCorner(cornerPositions.get(last), cornerUvs.get(last), cornerNormals.get(last));
      }
      corner();
    }
    endFace();
  }

  /** Scanners write points as bare vertices, with a normal for each or for none. */
  private void pointCloud() {
    for (int point = 0; point < positions.size() / 3; point++) {
      addCorner(point, Layer.MISSING, normals.size() == positions.size() ? point : Layer.MISSING);
      endFace();
    }
  }

  private void endFace() {
    if (cornerPositions.size() > faceStarts.get(faceLines.size())) {
      addFace(cornerPositions.size(), words.line());
    }
  }

  private void addFace(int end, int line) {
    if (stateChanged) {
      runs.add(new Run(faceLines.size(), object, group, material, smoothing));
      stateChanged = false;
    }
    faceStarts.add(end);
    faceLines.add(line);
  }

  /** Returns the face after a run's last. */
  int endOf(int run) {
    return run + 1 < runs.size() ? runs.get(run + 1).firstFace() : faceLines.size();
  }
}
