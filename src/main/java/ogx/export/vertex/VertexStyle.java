package ogx.export.vertex;

import ogx.mesh.ElementType;

/**
 * What vertices hold.
 *
 * @param smoothAngle in degrees, for meshes with neither normals nor smoothing
 * @param keepsTangents whether stored tangents are used
 * @param tangentsForNormalMaps whether a surface with a normal map gets tangents
 * @param tangentsEverywhere whether every surface does
 * @param poses whether blend shapes become poses
 */
public record VertexStyle(
    double smoothAngle,
    boolean flipsV,
    boolean keepsTangents,
    boolean tangentsForNormalMaps,
    boolean tangentsEverywhere,
    boolean binormals,
    boolean qtangents,
    boolean poses,
    boolean poseNormals,
    ElementType colourType) {}
