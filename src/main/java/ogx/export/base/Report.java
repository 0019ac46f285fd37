package ogx.export.base;

import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ExportCode;
import ogx.io.Refusal;

/** Reports on one scene. A scene keeps no lines or offsets, so messages name the object instead. */
public record Report(Place place, Diagnostics diagnostics) {
  public void note(Code code, String message) {
    diagnostics.note(code, place, message);
  }

  public void warning(Code code, String message, String hint) {
    diagnostics.warning(code, place, message, hint);
  }

  public Refusal refusal(Code code, String message, String hint) {
    return new Refusal(code, place, message, hint);
  }

  /** Notes a change of name, if it is one, and returns the new name. */
  public String renamed(String kind, String wanted, String given) {
    if (!given.equals(wanted) && !wanted.isEmpty()) {
      note(
          ExportCode.RENAMED,
          kind + " `" + wanted + "` is now `" + given + "`: its name is taken or unfit");
    }
    return given;
  }
}
