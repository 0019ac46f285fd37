package ogx.transform;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Refusal;
import ogx.io.Spelling;
import ogx.mesh.Mesh;
import ogx.mesh.SubMeshName;

/** Finds what a user named, or says what there is instead. */
final class NameLookup {
  private static final int MOST_LISTED = 8;

  private NameLookup() {}

  /** Returns the submesh that has this name or, failing that, this index. */
  static int subMesh(Mesh mesh, String name, Place place) {
    for (SubMeshName entry : mesh.subMeshNames()) {
      if (entry.name().equals(name)) {
        return entry.subMesh();
      }
    }
    int count = mesh.subMeshes().size();
    if (name.matches("\\d{1,9}") && Integer.parseInt(name) < count) {
      return Integer.parseInt(name);
    }
    throw missing(
        "submesh",
        name,
        IntStream.range(0, count)
            .mapToObj(i -> mesh.nameOf(i).orElse(Integer.toString(i)))
            .toList(),
        place);
  }

  static Refusal missing(String kind, String name, List<String> present, Place place) {
    List<String> distinct = present.stream().distinct().toList();
    String hint = Spelling.hint(name, distinct);
    if (hint.isEmpty() && !distinct.isEmpty()) {
      hint =
          distinct.stream().limit(MOST_LISTED).collect(Collectors.joining("`, `", "it has `", "`"))
              + (distinct.size() > MOST_LISTED
                  ? " and " + (distinct.size() - MOST_LISTED) + " more"
                  : "");
    }
    return new Refusal(
        ModifyCode.NO_SUCH_NAME, place, "there is no " + kind + " `" + name + "`", hint);
  }
}
