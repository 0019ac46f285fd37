package ogx.scene.max;

import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ExportCode;
import ogx.io.Plural;

/** Counts a file's lights and cameras, of which ASE and 3DS give a level no more than the place. */
final class UnreadObjects {
  private int count;

  void add() {
    count++;
  }

  void report(Place file, Diagnostics diagnostics) {
    if (count > 0) {
      diagnostics.note(
          ExportCode.OBJECTS_LEFT_OUT,
          file,
          "the settings of "
              + Plural.count(count, "light or camera", "lights or cameras")
              + " are left out; they are read from FBX, glTF and Collada");
    }
  }
}
