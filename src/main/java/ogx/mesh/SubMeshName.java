package ogx.mesh;

/** An entry of a mesh's name table. A submesh may have no name, or several. */
public record SubMeshName(int subMesh, String name) {}
