package ogx.xml.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Plural;
import ogx.mesh.SubMeshName;
import ogx.mesh.rules.MeshRules;
import ogx.schema.mesh.Submeshname;
import ogx.schema.mesh.Submeshnames;
import org.jspecify.annotations.Nullable;

/** Reads the names of the submeshes, and tells from them when plain XML has lost a submesh. */
final class NameTableReader {
  private final BoundDocument document;
  private final MeshNumbers numbers;
  private final List<Submeshname> found = new ArrayList<>();
  private boolean hasStaleName;

  NameTableReader(BoundDocument document, MeshNumbers numbers) {
    this.document = document;
    this.numbers = numbers;
  }

  List<SubMeshName> read(@Nullable Submeshnames element) {
    var names = new ArrayList<SubMeshName>();
    var entries = new ArrayList<>(BoundDocument.children(element, Submeshnames::getSubmeshname));
    entries.addAll(BoundDocument.children(element, Submeshnames::getSubmesh));
    entries.forEach(entry -> name(entry).ifPresent(names::add));
    return names;
  }

  private Optional<SubMeshName> name(Submeshname entry) {
    Numbering subMeshes = numbers.subMeshes();
    int number = document.natural(entry, "index", entry.getIndex(), MeshRules.MAX_PARTS);
    String name = document.name(entry, "name", entry.getName());
    String described = "the name `" + name + "`";
    if (subMeshes.find(number) != Numbering.UNKNOWN) {
      found.add(entry);
      int position = numbers.findSubMesh(number, entry, "a name", described);
      return position < 0 ? Optional.empty() : Optional.of(new SubMeshName(position, name));
    }
    hasStaleName = true;
    // Exporters leave such names behind, and the engine minds only when it is asked for one.
    document
        .diagnostics()
        .warning(
            FileCode.INDEX_OUT_OF_RANGE,
            document.placeOf(entry),
            described
                + " is for submesh "
                + number
                + (subMeshes.isIntact()
                    ? ", but there are only " + subMeshes.size()
                    : ", but none has that number, so it is dropped"));
    return subMeshes.isIntact() ? Optional.of(new SubMeshName(number, name)) : Optional.empty();
  }

  /** Warns if plain XML refers to more submeshes than it has, which is what a deletion leaves. */
  void warnOfShift() {
    Optional<Place> pastTheEnd = numbers.pastTheEnd();
    if (numbers.isNumbered()) {
      return;
    } else if (!found.isEmpty() && (hasStaleName || pastTheEnd.isPresent())) {
      int others = found.size() - 1;
      warn(
          document.placeOf(found.get(0)),
          "`"
              + found.get(0).getName()
              + "`"
              + (others == 0 ? "" : " and " + Plural.count(others, "other name", "other names"))
              + " may now name another submesh");
    } else {
      pastTheEnd.ifPresent(
          place -> warn(place, "levels, poses and tracks may now belong to other submeshes"));
    }
  }

  private void warn(Place place, String consequence) {
    document
        .diagnostics()
        .warning(
            MeshCode.SHIFTED_INDICES,
            place,
            "a submesh seems to have been deleted, so " + consequence,
            MeshNumbers.SAFE_WAY);
  }
}
