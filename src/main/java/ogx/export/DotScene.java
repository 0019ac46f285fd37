package ogx.export;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Marshaller;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.export.base.UniqueNames;
import ogx.export.level.LevelNode;
import ogx.export.level.NodeKeys;
import ogx.export.level.SceneElements;
import ogx.io.Floats;
import ogx.io.Names;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.scene.dotscene.SceneDocument;
import ogx.schema.scene.Animation;
import ogx.schema.scene.Animations;
import ogx.schema.scene.Entity;
import ogx.schema.scene.Keyframe;
import ogx.schema.scene.Node;
import ogx.schema.scene.Nodes;
import ogx.schema.scene.ObjectFactory;
import ogx.schema.scene.Rotation;
import ogx.schema.scene.Scene;
import ogx.schema.scene.Vector3;
import org.joml.Quaterniond;

/** Writes the dotScene document of {@code --per-node}. */
final class DotScene {
  private final List<String> meshFiles;
  private final Report report;
  private final UniqueNames nodeNames = UniqueNames.ofItems();
  private final UniqueNames animationNames = UniqueNames.ofItems();
  private final Set<String> staticGeometries = new LinkedHashSet<>();
  private final Set<String> instanceManagers = new LinkedHashSet<>();

  private DotScene(List<String> meshFiles, Report report) {
    this.meshFiles = meshFiles;
    this.report = report;
  }

  static String write(List<LevelNode> nodes, List<String> meshFiles, Report report) {
    return new DotScene(meshFiles, report).write(nodes);
  }

  private String write(List<LevelNode> sources) {
    var top = new Nodes();
    var nodes = new ArrayList<Node>();
    for (LevelNode source : sources) {
      Node node = node(source);
      nodes.add(node);
      (source.parent == LevelNode.NONE ? top.getNode() : nodes.get(source.parent).getNode())
          .add(node);
    }
    noteGroups("static geometry", staticGeometries);
    noteGroups("instance manager", instanceManagers);
    return marshal(top);
  }

  private void noteGroups(String kind, Set<String> names) {
    names.forEach(
        name ->
            report.note(
                ExportCode.ENTITY_GROUP,
                "create the " + kind + " `" + name + "` before loading the scene"));
  }

  private Node node(LevelNode source) {
    String name =
        report.renamed("node", source.name, nodeNames.claim(Names.printable(source.name), "node"));
    NodeTransform local = source.local;
    var node = new Node();
    node.setName(name);
    node.setPosition(
        vector(NodeTransform.toVec3(local.translation(), local.translation().length())));
    node.setRotation(
        rotation(
            NodeTransform.toQuat(
                NodeTransform.alongside(
                    new Quaterniond(local.rotation()), NodeTransform.IDENTITY.rotation()))));
    node.setScale(vector(NodeTransform.toVec3(local.scale(), 0)));
    var properties = new LinkedHashMap<>(source.properties);
    if (source.mesh != LevelNode.NONE && source.collider.isEmpty()) {
      node.getEntity().add(entity(source, name));
    } else if (source.mesh != LevelNode.NONE) {
      // Not a hidden entity, because some loaders show every one.
      properties.put("collider", source.collider);
      properties.put(SceneDocument.COLLIDER_MESH, meshFiles.get(source.mesh));
    }
    if (!properties.isEmpty()) {
      node.setUserData(SceneElements.userData(properties, source.forJme));
    }
    if (source.light != null) {
      source.light.setName(name);
      if (!source.visible) {
        source.light.setVisible("false");
      }
      node.getLight().add(source.light);
    }
    if (source.camera != null) {
      source.camera.setName(name);
      node.getCamera().add(source.camera);
    }
    if (!source.animations.isEmpty()) {
      var animations = new Animations();
      source.animations.forEach(keys -> animations.getAnimation().add(animation(keys)));
      node.setAnimations(animations);
    }
    return node;
  }

  private Entity entity(LevelNode source, String name) {
    var entity = new Entity();
    entity.setName(name);
    entity.setMeshFile(meshFiles.get(source.mesh));
    if (!source.visible) {
      entity.setVisible("false");
    }
    if (source.staticGeometry != null) {
      entity.setStatic(SceneElements.xmlText(source.staticGeometry));
      staticGeometries.add(entity.getStatic());
    } else if (source.instanceManager != null) {
      entity.setInstanced(
          source.instanceManager.isEmpty()
              ? entity.getMeshFile()
              : SceneElements.xmlText(source.instanceManager));
      instanceManagers.add(entity.getInstanced());
    }
    return entity;
  }

  private Animation animation(NodeKeys source) {
    var animation = new Animation();
    animation.setName(
        report.renamed(
            "animation",
            source.name(),
            animationNames.claim(Names.printable(source.name()), "Animation")));
    animation.setLength(Floats.format(source.length()));
    animation.setEnable("false");
    animation.setLoop("true");
    animation.setInterpolationMode("linear");
    animation.setRotationInterpolationMode("spherical");
    for (var key : source.keys()) {
      var keyframe = new Keyframe();
      keyframe.setTime(Floats.format(key.time()));
      keyframe.setPosition(vector(key.translation()));
      keyframe.setRotation(rotation(key.rotation()));
      keyframe.setScale(vector(key.scale()));
      animation.getKeyframe().add(keyframe);
    }
    return animation;
  }

  private static Rotation rotation(Quat turn) {
    var rotation = new Rotation();
    rotation.setQw(Floats.format(turn.w()));
    rotation.setQx(Floats.format(turn.x()));
    rotation.setQy(Floats.format(turn.y()));
    rotation.setQz(Floats.format(turn.z()));
    return rotation;
  }

  private static Vector3 vector(Vec3 value) {
    var vector = new Vector3();
    vector.setX(Floats.format(value.x()));
    vector.setY(Floats.format(value.y()));
    vector.setZ(Floats.format(value.z()));
    return vector;
  }

  private static String marshal(Nodes nodes) {
    var scene = new Scene();
    scene.setFormatVersion("1.1");
    scene.setNodes(nodes);
    var text = new StringWriter().append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    try {
      Marshaller marshaller = JAXBContext.newInstance(ObjectFactory.class).createMarshaller();
      marshaller.setProperty(Marshaller.JAXB_FORMATTED_OUTPUT, true);
      marshaller.setProperty(Marshaller.JAXB_FRAGMENT, true);
      marshaller.marshal(new ObjectFactory().createScene(scene), text);
    } catch (JAXBException e) {
      throw new IllegalStateException("the dotScene binding is broken", e);
    }
    return text.toString().strip() + "\n";
  }
}
