/** Kernels over flat arrays that know no file format: normals, triangles, tangents and the weld. */
@NullMarked
package ogx.geometry;

import org.jspecify.annotations.NullMarked;
