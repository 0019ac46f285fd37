/** Takes a mesh apart by sets of vertices, so that whatever refers to a vertex moves with it. */
@NullMarked
package ogx.mesh.remap;

import org.jspecify.annotations.NullMarked;
