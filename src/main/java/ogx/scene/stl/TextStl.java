package ogx.scene.stl;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.SceneCode;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.scene.TextCursor;

/** Reads the text form, whose keywords may be in any letter case. */
final class TextStl {
  private final TextCursor words;
  private final IntList faceStarts = new IntList();
  private final DoubleList positions = new DoubleList();
  private final DoubleList normals = new DoubleList();

  private TextStl(TextCursor words) {
    this.words = words;
    faceStarts.add(0);
  }

  static List<StlSolid> read(TextCursor words, Diagnostics diagnostics) {
    List<StlSolid> solids = new ArrayList<>();
    while (words.seekWord()) {
      if (words.takeWord("solid")) {
        solids.add(new TextStl(words).solid(diagnostics));
      } else if (solids.isEmpty()) {
        throw words.expected("`solid`");
      } else {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED, words.place(), "text outside any solid is ignored");
        words.nextLine();
      }
    }
    if (solids.isEmpty()) {
      throw words.expected("`solid`");
    }
    return solids;
  }

  private StlSolid solid(Diagnostics diagnostics) {
    String name = words.restOfThisLine();
    while (!take("endsolid") && !take("end")) {
      if (take("facet")) {
        facet();
      } else if (take("color")) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED, words.place(), "the `color` of a solid is dropped");
        words.nextLine();
      } else if (words.atEndOfFile() && positions.size() > 0) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_GUESSED,
            words.place(),
            "there is no `endsolid`, so the file may have been cut short");
        break;
      } else {
        throw words.expected("`facet` or `endsolid`");
      }
    }
    words.nextLine();
    return new StlSolid(
        name, faceStarts.toArray(), positions.toArray(), normals.toArray(), new double[0]);
  }

  private void facet() {
    boolean hasNormal = take("normal");
    for (int axis = 0; axis < 3; axis++) {
      normals.add(hasNormal && words.hasWord() ? words.numberOrZero() : 0);
    }
    require("outer");
    require("loop");
    int corners = 0;
    for (; take("vertex"); corners++) {
      for (int axis = 0; axis < 3; axis++) {
        words.seekWord();
        positions.add(words.number());
      }
    }
    if (corners < 3) {
      throw words.expected("`vertex`");
    }
    require("endloop");
    require("endfacet");
    faceStarts.add(positions.size() / 3);
  }

  private boolean take(String keyword) {
    return words.seekWord() && words.takeWord(keyword);
  }

  private void require(String keyword) {
    if (!take(keyword)) {
      throw words.expected("`" + keyword + "`");
    }
  }
}
