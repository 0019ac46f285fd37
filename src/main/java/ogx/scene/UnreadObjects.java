package ogx.scene;

import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ExportCode;
import ogx.io.Plural;

/** Counts the lights and cameras of a format whose reader gives a level only their places. */
public final class UnreadObjects {
  private int count;

  public UnreadObjects() {}

  public void add(int more) {
    count += more;
  }

  public void report(Place file, Diagnostics diagnostics) {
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
