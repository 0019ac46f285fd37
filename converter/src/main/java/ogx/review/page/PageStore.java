package ogx.review.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.DiffCode;
import ogx.image.Images;
import ogx.mesh.Mesh;
import ogx.output.json.Json;
import ogx.resource.Resource;

/** The meshes, skeletons, looks, images and exhibits of a page. Each is stored once, by number. */
final class PageStore {
  /** The bytes after which no further model or image is taken, so that a browser can cope. */
  static final long BUDGET = 128L << 20;

  static final String FULL = "is left out, as the page is full";

  private final ObjectNode json = Json.object();
  private final Map<JsonNode, Integer> numbers = new HashMap<>();
  private final IdentityHashMap<Mesh, Integer> meshes = new IdentityHashMap<>();
  private final Map<Resource, Integer> images = new HashMap<>();
  private final Map<List<SkeletonJson.Lender>, Integer> skeletons = new HashMap<>();
  private final Set<List<Object>> warned = new HashSet<>();
  private final Diagnostics diagnostics;
  private long room;

  PageStore(long budget, Diagnostics diagnostics) {
    this.room = budget;
    this.diagnostics = diagnostics;
    List.of("meshes", "skeletons", "looks", "images", "exhibits").forEach(json::putArray);
  }

  ObjectNode json() {
    return json;
  }

  boolean isFull() {
    return room < 0;
  }

  int mesh(Mesh mesh) {
    return meshes.computeIfAbsent(mesh, unused -> add("meshes", MeshJson.of(mesh)));
  }

  int skeleton(List<SkeletonJson.Lender> lenders) {
    return skeletons.computeIfAbsent(lenders, unused -> add("skeletons", SkeletonJson.of(lenders)));
  }

  int look(ObjectNode look) {
    return add("looks", look);
  }

  int exhibit(ObjectNode exhibit) {
    return add("exhibits", exhibit);
  }

  int image(Resource file) throws IOException {
    Integer known = images.get(file);
    if (known == null) {
      if (isFull()) {
        throw new IOException("the page is full");
      }
      Images.WebImage image = Images.forWeb(file.name(), Images.bytesOf(file));
      known =
          add("images", Json.object().put("type", image.mediaType()).put("bytes", image.bytes()));
      images.put(file, known);
    }
    return known;
  }

  /** Warns, once, that a file is shown without something. */
  void warn(Resource user, String lack) {
    if (warned.add(List.of(user, lack))) {
      boolean full = lack.contains("the page is full");
      diagnostics.warning(
          DiffCode.NOT_ON_PAGE,
          Place.of(user.toString()),
          full ? lack : lack + ", so the page does without it",
          full
              ? "make a page of fewer files"
              : lack.endsWith("not found") ? "name the folder that holds it with --resources" : "");
    }
  }

  private int add(String list, ObjectNode item) {
    return numbers.computeIfAbsent(
        item,
        unused -> {
          room -= weight(item);
          return ((ArrayNode) json.get(list)).add(item).size() - 1;
        });
  }

  private static long weight(JsonNode node) {
    long bytes = node instanceof BinaryNode binary ? binary.binaryValue().length : 8;
    for (JsonNode child : node) {
      bytes += weight(child);
    }
    return bytes;
  }
}
