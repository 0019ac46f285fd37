package ogx.export;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Marshaller;
import java.io.StringWriter;
import java.util.List;
import ogx.animation.NodeTransform;
import ogx.export.base.Report;
import ogx.export.base.UniqueNames;
import ogx.io.Floats;
import ogx.io.Names;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.schema.scene.Entity;
import ogx.schema.scene.Node;
import ogx.schema.scene.Nodes;
import ogx.schema.scene.ObjectFactory;
import ogx.schema.scene.Rotation;
import ogx.schema.scene.Scene;
import ogx.schema.scene.Vector3;
import org.joml.Quaterniond;

/** Writes the dotScene document that places the meshes of {@code --per-node}. */
final class DotScene {
  static final int NONE = -1;

  /** XML readers and writers recurse, so a node deeper than this starts again at the top. */
  private static final int DEEPEST = 100;

  /**
   * A node.
   *
   * @param parent the index of an earlier spot, or {@link #NONE}
   * @param mesh the index of its mesh, or {@link #NONE}
   */
  record PlacedNode(String name, int parent, NodeTransform world, int mesh) {}

  private DotScene() {}

  /** Returns the document, without the nodes that lead to no mesh. */
  static String write(List<PlacedNode> spots, List<String> meshFiles, Report report) {
    boolean[] needed = new boolean[spots.size()];
    for (int index = spots.size() - 1; index >= 0; index--) {
      PlacedNode spot = spots.get(index);
      needed[index] |= spot.mesh != NONE;
      if (needed[index] && spot.parent != NONE) {
        needed[spot.parent] = true;
      }
    }
    var top = new Nodes();
    var nodes = new Node[spots.size()];
    int[] depths = new int[spots.size()];
    UniqueNames names = UniqueNames.ofItems();
    for (int index = 0; index < nodes.length; index++) {
      PlacedNode spot = spots.get(index);
      if (needed[index]) {
        boolean atTop = spot.parent == NONE || depths[spot.parent] == DEEPEST;
        depths[index] = atTop ? 1 : depths[spot.parent] + 1;
        String name =
            report.renamed("node", spot.name, names.claim(Names.printable(spot.name), "node"));
        nodes[index] =
            node(name, atTop ? spot.world : spot.world.under(spots.get(spot.parent).world));
        (atTop ? top.getNode() : nodes[spot.parent].getNode()).add(nodes[index]);
        if (spot.mesh != NONE) {
          var entity = new Entity();
          entity.setName(name);
          entity.setMeshFile(meshFiles.get(spot.mesh));
          nodes[index].getEntity().add(entity);
        }
      }
    }
    return marshal(top);
  }

  private static Node node(String name, NodeTransform local) {
    var node = new Node();
    node.setName(name);
    node.setPosition(
        vector(NodeTransform.toVec3(local.translation(), local.translation().length())));
    Quat turn =
        NodeTransform.toQuat(
            NodeTransform.alongside(
                new Quaterniond(local.rotation()), NodeTransform.IDENTITY.rotation()));
    var rotation = new Rotation();
    rotation.setQw(Floats.format(turn.w()));
    rotation.setQx(Floats.format(turn.x()));
    rotation.setQy(Floats.format(turn.y()));
    rotation.setQz(Floats.format(turn.z()));
    node.setRotation(rotation);
    node.setScale(vector(NodeTransform.toVec3(local.scale(), 0)));
    return node;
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
