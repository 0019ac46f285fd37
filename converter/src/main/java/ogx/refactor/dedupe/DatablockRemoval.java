package ogx.refactor.dedupe;

import java.util.List;
import java.util.Set;
import ogx.diagnostic.Place;
import ogx.material.hlms.HlmsFile;
import ogx.material.hlms.HlmsVocabulary;
import ogx.material.hlms.JsonItem;
import ogx.refactor.edit.NameEdits;
import ogx.resource.Resource;

/** Takes materials out of a {@code .material.json}, each with one comma, and leaves the rest. */
final class DatablockRemoval {
  private DatablockRemoval() {}

  /** Takes where the name of each material that goes starts. */
  static void plan(Resource file, HlmsFile json, Set<Integer> removed, NameEdits edits) {
    boolean emptied =
        json.root().members().stream()
            .filter(section -> !HlmsVocabulary.STATE_SECTIONS.contains(section.key()))
            .flatMap(section -> section.members().stream())
            .allMatch(entry -> removed.contains(entry.at().keyStart()));
    if (emptied) {
      edits.step(Place.of(file.toString()), "delete the file, which defines no material now");
      edits.delete(file);
      return;
    }
    for (JsonItem section : json.root().members()) {
      List<JsonItem> entries = section.members();
      boolean followsKept = false;
      for (int index = 0; index < entries.size(); index++) {
        JsonItem.Extent at = entries.get(index).at();
        if (!removed.contains(at.keyStart())) {
          followsKept = true;
        } else if (followsKept) {
          edits.replaceText(file, entries.get(index - 1).at().end(), at.end(), "");
        } else {
          boolean last = index == entries.size() - 1;
          edits.replaceText(
              file, at.keyStart(), last ? at.end() : entries.get(index + 1).at().keyStart(), "");
        }
      }
    }
  }
}
