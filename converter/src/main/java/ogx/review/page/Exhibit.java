package ogx.review.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import ogx.appearance.Appearance;
import ogx.appearance.ImageLayer;
import ogx.appearance.ScriptAppearance;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.io.IoReasons;
import ogx.io.Names;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.TextureAlias;
import ogx.output.json.Json;
import ogx.resource.Resource;
import ogx.review.page.SkeletonJson.Lender;
import ogx.scene.dotscene.PlacedEntity;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Skeleton;

/** Gathers what one pane shows: models with their skeletons and looks, and what they lack. */
final class Exhibit {
  /** A mesh, and the side and file that it was read from. */
  private record Model(Mesh mesh, PageSide owner, Resource file) {}

  private final PageStore store;
  private final PageSide side;
  private final SharedPaths paths;
  private final Resource subject;
  private final boolean exists;
  private final Optional<Resource> otherVersion;
  private final ArrayNode entities = Json.object().arrayNode();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Map<String, String> formerNames = new HashMap<>();

  /**
   * Starts an empty one. Both versions of a file may lie in one folder, where a lookup by name
   * could find either, so the subject is preferred to its namesakes and to its other version.
   *
   * @param version the file that the pane is about, which this side may lack
   */
  Exhibit(
      PageStore store,
      PageSide side,
      SharedPaths paths,
      Optional<Resource> version,
      Optional<Resource> otherVersion) {
    this.store = store;
    this.side = side;
    this.paths = paths;
    this.subject = version.or(() -> otherVersion).orElseThrow();
    this.exists = version.isPresent();
    this.otherVersion = otherVersion;
  }

  /** Has a material go by the name that it had before it was renamed. */
  void calling(String material, String formerly) {
    formerNames.put(material, formerly);
  }

  boolean defines(String material) {
    return defined(material, List.of(), subject).isPresent();
  }

  /** Adds a mesh, which may be a file of the other side, with the skeleton that it names. */
  void addMesh(PageSide owner, Resource file) {
    model(owner, file).ifPresent(model -> entities.add(linked(model, (part, own) -> own)));
  }

  /** Adds a mesh that the subject, a skeleton, moves. */
  void addSkinned(PageSide owner, Resource file) {
    Optional<Model> model = model(owner, file);
    if (model.isPresent()) {
      ObjectNode entity = withStandIns(model.get(), (part, own) -> own);
      rig(side, subject).ifPresent(number -> entity.put("skeleton", number));
      entities.add(entity);
    }
  }

  /** Adds the subject, a skeleton, by itself. */
  void addBones() {
    rig(side, subject)
        .ifPresent(
            number -> entities.addObject().put("name", nameOf(subject)).put("skeleton", number));
  }

  /** Adds a ball that shows a material. */
  void addSample(String material) {
    entities
        .addObject()
        .put("name", Names.printable(material))
        .put("sample", true)
        .putArray("looks")
        .add(look(material, List.of(), side, subject));
  }

  /** Adds an entity of the subject, a scene. */
  void addPlaced(PlacedEntity placed) {
    Optional<Model> model =
        find("mesh", placed.meshFile(), side, subject).flatMap(file -> model(side, file));
    if (model.isPresent()) {
      ObjectNode entity = linked(model.get(), placed::materialOf);
      entity.put("name", Names.printable(placed.name()));
      entity.put("matrix", PageArrays.floats(placed.world().toMatrix().get(new float[16])));
      ArrayNode nodes = entity.putArray("nodes");
      placed.nodes().forEach(node -> nodes.add(Names.printable(node)));
      entities.add(entity);
    }
  }

  /** Says that the subject found no room. */
  void leaveOut() {
    lack(subject, "`" + subject.name() + "` " + PageStore.FULL);
  }

  boolean isEmpty() {
    return entities.isEmpty();
  }

  void note(String text) {
    notes.add(paths.shared(text));
  }

  /** Stores it, and returns its number. Entities without a place of their own stand in a grid. */
  int finish() {
    ObjectNode json = Json.object().set("entities", entities);
    notes.forEach(json.putArray("notes")::add);
    return store.exhibit(json);
  }

  private Optional<Model> model(PageSide owner, Resource file) {
    if (store.isFull() && !owner.hasRead(file)) {
      lack(file, "the mesh `" + file.name() + "` " + PageStore.FULL);
      return Optional.empty();
    }
    Optional<Mesh> mesh = owner.asset(file).flatMap(Asset::mesh);
    if (mesh.isEmpty()) {
      lack(subject, "the mesh `" + file.name() + "` cannot be read");
    }
    return mesh.map(read -> new Model(read, owner, file));
  }

  private ObjectNode linked(Model model, BiFunction<Integer, String, String> materials) {
    ObjectNode entity = withStandIns(model, materials);
    model
        .mesh
        .skeletonLink()
        .flatMap(link -> find("skeleton", link, model.owner, model.file))
        .flatMap(file -> rig(model.owner, file))
        .ifPresent(number -> entity.put("skeleton", number));
    return entity;
  }

  /** Adds the meshes that take its place at manual levels of detail. */
  private ObjectNode withStandIns(Model model, BiFunction<Integer, String, String> materials) {
    ObjectNode entity = dressed(model, materials);
    List<Lod.Level> levels = MeshJson.levelsOf(model.mesh);
    for (int level = 0; level < levels.size(); level++) {
      if (levels.get(level) instanceof Lod.Manual manual) {
        String key = Integer.toString(level + 1);
        find("mesh", manual.meshFile(), model.owner, model.file)
            .flatMap(file -> model(model.owner, file))
            .map(standIn -> dressed(standIn, (part, own) -> own))
            .ifPresent(standIn -> entity.withObjectProperty("standIns").set(key, standIn));
      }
    }
    return entity;
  }

  private ObjectNode dressed(Model model, BiFunction<Integer, String, String> materials) {
    ObjectNode entity =
        Json.object()
            .put("name", nameOf(model.file))
            .put("file", nameOf(model.file))
            .put("mesh", store.mesh(model.mesh));
    ArrayNode looks = entity.putArray("looks");
    for (SubMesh part : model.mesh.subMeshes()) {
      String material = materials.apply(looks.size(), part.material());
      looks.add(look(material, part.textureAliases(), model.owner, model.file));
    }
    return entity;
  }

  private Optional<Resource> find(String noun, String name, PageSide in, Resource from) {
    Optional<Resource> found = in.project().resources().findAsset(name, from);
    if (found.isEmpty()) {
      lack(from, "the " + noun + " `" + name + "` was not found");
    }
    return found;
  }

  private Optional<Integer> rig(PageSide in, Resource file) {
    Optional<Skeleton> own = skeleton(in, file);
    if (own.isEmpty()) {
      return Optional.empty();
    }
    var lenders = new ArrayList<>(List.of(new Lender(own.get(), 1)));
    for (AnimationLink link : own.get().links()) {
      find("skeleton", link.skeletonFile(), in, file)
          .flatMap(lender -> skeleton(in, lender))
          .ifPresent(lender -> lenders.add(new Lender(lender, link.scale())));
    }
    return Optional.of(store.skeleton(lenders));
  }

  private Optional<Skeleton> skeleton(PageSide in, Resource file) {
    Optional<Skeleton> read = in.project().skeleton(file, new Diagnostics());
    if (read.isEmpty()) {
      lack(subject, "the skeleton `" + file.name() + "` cannot be read");
    }
    return read;
  }

  private Optional<PageSide.Defined> defined(
      String material, List<TextureAlias> aliases, Resource from) {
    String name = formerNames.getOrDefault(material, material);
    return side.definedIn(subject, name, aliases)
        .filter(unused -> exists)
        .or(
            () ->
                side.material(name, aliases, from)
                    .filter(found -> !isOtherVersion(found.script())));
  }

  private boolean isOtherVersion(Resource file) {
    return !file.equals(subject) && otherVersion.filter(file::equals).isPresent();
  }

  /** A mesh of the other side keeps those of its materials that this side never had. */
  private int look(String material, List<TextureAlias> aliases, PageSide owner, Resource from) {
    Optional<PageSide.Defined> found = defined(material, aliases, side.twinOf(from));
    PageSide source = found.isPresent() ? side : owner;
    if (!source.equals(side)) {
      found = owner.material(material, aliases, from);
    }
    if (found.isEmpty() && !material.isEmpty() && !material.startsWith("BaseWhite")) {
      lack(from, "the material `" + material + "` was not found");
    }
    Appearance<String> appearance =
        found.map(PageSide.Defined::appearance).orElse(ScriptAppearance.UNDEFINED);
    Resource script = found.map(PageSide.Defined::script).orElse(from);
    var layers = new ArrayList<ImageLayer<Integer>>();
    for (ImageLayer<String> layer : appearance.layers()) {
      Optional<Resource> file = source.project().resources().find(layer.image(), script);
      if (file.isEmpty()) {
        lack(script, "the image `" + layer.image() + "` was not found");
      }
      file.flatMap(it -> image(isOtherVersion(it) ? subject : it))
          .ifPresent(number -> layers.add(layer.withImage(number)));
    }
    return store.look(LookJson.of(material, appearance.withLayers(layers)));
  }

  /** Returns an image's number in the store, or notes why it has none. */
  Optional<Integer> image(Resource file) {
    try {
      return Optional.of(store.image(file));
    } catch (IOException e) {
      lack(file, "the image `" + file.name() + "` cannot be used (" + IoReasons.of(e) + ")");
      return Optional.empty();
    }
  }

  private void lack(Resource user, String text) {
    note(text);
    store.warn(user, text);
  }

  private static String nameOf(Resource file) {
    return Names.printable(file.name());
  }
}
