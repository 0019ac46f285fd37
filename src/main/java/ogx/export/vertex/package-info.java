/**
 * Turns polygons and their layers into submeshes: transform, normals, triangles, tangents, weld.
 */
@NullMarked
package ogx.export.vertex;

import org.jspecify.annotations.NullMarked;
