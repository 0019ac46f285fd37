package ogx.scene.collada;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.FileNames;
import ogx.scene.Axes;
import ogx.scene.Scene;
import ogx.scene.SceneFiles;
import ogx.scene.SceneNode;
import ogx.scene.SceneReader;
import ogx.scene.Take;
import org.joml.Vector3d;

/** Reads a {@code .dae} file, or one that is zipped as a {@code .zae}. */
public final class ColladaReader implements SceneReader {
  private static final Axes X_UP =
      new Axes(new Vector3d(0, -1, 0), new Vector3d(1, 0, 0), new Vector3d(0, 0, 1));

  public ColladaReader() {}

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    Place place = Place.of(file.toString());
    ColladaArchive archive =
        FileNames.ending(file).equals("zae") ? new ColladaArchive(file, diagnostics) : null;
    var document =
        new ColladaDocument(
            archive == null ? SceneFiles.bytes(file) : archive.scene(),
            charset,
            place,
            diagnostics);
    var nodes = new ColladaNodes(document, visualScene(document));
    var materials =
        new ColladaMaterials(document, archive == null ? path -> Optional.empty() : archive::image);
    var instances = new ColladaInstances(document, nodes, materials);
    List<SceneNode> tree =
        nodes.hierarchy.nodes(
            node -> name(nodes.elements.get(node), file),
            node -> instances.of(nodes.elements.get(node)),
            node -> new ColladaDetails(document).read(nodes.elements.get(node)));
    List<Take> takes = new ColladaTakes(document, nodes, instances).read();
    ColladaElement asset = document.root.child("asset");
    Axes axes = axes(asset, Axes.Y_UP);
    double metres = document.number(asset.child("unit"), "meter", 1);
    for (ColladaElement inner : document.root.descendants("asset")) {
      if (!axes(inner, axes).equals(axes)
          || document.number(inner.child("unit"), "meter", metres) != metres) {
        document.dropped(
            inner, "a part's own unit or up axis is ignored, and those of the file apply");
      }
    }
    return new Scene(place.file(), tree, takes, axes, Math.max(0, metres), 0);
  }

  private static String name(ColladaElement node, Path file) {
    if (node.tag.equals("visual_scene") && node.get("name").isEmpty()) {
      return "Scene";
    }
    return node.name().isEmpty() ? FileNames.stem(file) : node.name();
  }

  private static Axes axes(ColladaElement asset, Axes otherwise) {
    return switch (asset.child("up_axis").value().toUpperCase(Locale.ROOT)) {
      case "X_UP" -> X_UP;
      case "Y_UP" -> Axes.Y_UP;
      case "Z_UP" -> Axes.Z_UP;
      default -> otherwise;
    };
  }

  /**
   * Returns the scene that the file names, or else its first, or else one of all its geometries.
   */
  private static ColladaElement visualScene(ColladaDocument document) {
    List<ColladaElement> scenes = document.library("visual_scenes", "visual_scene");
    if (scenes.isEmpty()) {
      var scene = new ColladaElement("visual_scene", document.root.place, Map.of());
      for (ColladaElement geometry : document.library("geometries", "geometry")) {
        scene.children.add(
            new ColladaElement(
                "instance_geometry", geometry.place, Map.of("url", "#" + geometry.get("id"))));
      }
      return scene;
    }
    ColladaElement chosen =
        document
            .find("visual_scene", document.root.child("scene", "instance_visual_scene").get("url"))
            .or(scenes.get(0));
    scenes.stream()
        .filter(other -> other != chosen && !other.children.isEmpty())
        .forEach(
            other ->
                document.dropped(
                    other, "scene `" + other.name() + "` is dropped, as the file shows another"));
    return chosen;
  }
}
