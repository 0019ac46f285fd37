package ogx.scene.fbx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FbxCode;
import org.jspecify.annotations.Nullable;

/** The objects of a file, connected into a graph. */
final class ObjectGraph {
  final FbxFile file;
  final Diagnostics diagnostics;
  final boolean fromBlender;
  final double ticksPerSecond;

  private final Map<Object, FbxObject> byId = new HashMap<>();
  private final Map<String, List<FbxObject>> byType = new HashMap<>();

  ObjectGraph(FbxFile file, Diagnostics diagnostics) {
    this.file = file;
    this.diagnostics = diagnostics;
    this.fromBlender = file.isFromBlender();
    this.ticksPerSecond = file.ticksPerSecond();
    readObjects();
    file.root().child("Connections").children.forEach(this::connect);
  }

  /** Returns the objects of a type, in the file's order. */
  List<FbxObject> all(String type) {
    return byType.getOrDefault(type, List.of());
  }

  @Nullable FbxObject find(Object id) {
    return byId.get(id);
  }

  /** Says that something is not exported. */
  void leftOut(Place place, String message, String hint) {
    diagnostics.warning(FbxCode.FBX_LEFT_OUT, place, message, hint);
  }

  private void readObjects() {
    var templates = new HashMap<String, Properties>();
    for (FbxRecord type : file.root().child("Definitions").all("ObjectType")) {
      templates.putIfAbsent(type.text(0), new Properties(type.child("PropertyTemplate"), null));
    }
    int nameAt = file.isLegacy() ? 0 : 1;
    for (FbxRecord element : file.root().child("Objects").children) {
      if (element.size() <= nameAt) {
        continue;
      }
      var properties = new Properties(element, templates.get(element.name));
      var object =
          new FbxObject(element, element.text(nameAt), element.text(nameAt + 1), properties);
      if (byId.putIfAbsent(element.id(0), object) == null) {
        byType.computeIfAbsent(element.name, unused -> new ArrayList<>()).add(object);
      } else if (object.is("Model") || object.is("Geometry")) {
        leftOut(
            element.place,
            "`" + object.name + "` is left out, as an earlier object has its id",
            "give the objects distinct names and export again");
      }
    }
  }

  /** Reads {@code "OO", source, target} or {@code "OP", source, target, property}. */
  private void connect(FbxRecord connection) {
    String kind = connection.text(0);
    FbxObject source = byId.get(connection.id(1));
    FbxObject target = byId.get(connection.id(2));
    if (source != null && target != null && (kind.equals("OO") || kind.equals("OP"))) {
      target.links.add(new FbxObject.Link(source, kind.equals("OP") ? connection.text(3) : ""));
    }
  }
}
