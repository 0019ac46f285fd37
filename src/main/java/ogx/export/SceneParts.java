package ogx.export;

import java.util.List;
import java.util.Optional;
import ogx.export.base.PlacedInstance;
import ogx.export.level.NameConventions;
import ogx.export.rig.Rig;
import ogx.scene.Deformation;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Says what each node's geometry is for, and where it lies in the output's world. */
record SceneParts(
    Scene scene, Frame saved, Matrix4dc toOutput, Optional<Rig> rig, ExportOptions options) {
  boolean isAttachment(int node) {
    return options.rig().attachments()
        && rig.filter(moving -> moving.carriers().containsKey(node)).isPresent();
  }

  /** Returns the shape of a collider, or an empty word for any other node. */
  String colliderShape(int index) {
    SceneNode node = scene.nodes().get(index);
    return options.level().conventions() && !node.instances().isEmpty()
        ? NameConventions.collider(node.name()).map(NameConventions.Collider::shape).orElse("")
        : "";
  }

  /** Returns whether bones, live or baked, keep a node's geometry from being in its own space. */
  boolean isInWorld(int node) {
    return rig.filter(moving -> moving.parts().containsKey(node)).isPresent()
        || scene.nodes().get(node).instances().stream().anyMatch(this::isBaked);
  }

  List<PlacedInstance> inWorld(int index) {
    return rig.map(moving -> moving.parts().get(index))
        .orElseGet(
            () ->
                scene.nodes().get(index).instances().stream()
                    .map(instance -> unrigged(index, instance))
                    .toList());
  }

  private PlacedInstance unrigged(int index, Instance instance) {
    SceneNode node = scene.nodes().get(index);
    return isBaked(instance)
        ? new PlacedInstance(
            node.name(), instance, toOutput, null, Deformation.of(instance, index, saved))
        : new PlacedInstance(
            node.name(),
            instance,
            new Matrix4d(toOutput).mul(node.world()).mul(instance.geometric()),
            null,
            null);
  }

  private boolean isBaked(Instance instance) {
    return options.isStatic() && (instance.skin() != null || instance.isShaped());
  }
}
