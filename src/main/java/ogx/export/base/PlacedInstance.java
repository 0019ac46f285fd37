package ogx.export.base;

import ogx.scene.Deformation;
import ogx.scene.Instance;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * An instance on its way into a mesh.
 *
 * @param name its node's, for reports
 * @param transform from its control points, or from the baked ones, to the mesh's space
 * @param influences its bones, if the mesh has a skeleton
 * @param baked its shape in the world, if its skin and blend shapes are applied for good
 */
public record PlacedInstance(
    String name,
    Instance instance,
    Matrix4dc transform,
    @Nullable PointInfluences influences,
    @Nullable Deformation baked) {}
