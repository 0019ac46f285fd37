/** Reads glTF and GLB scenes. */
@NullMarked
package ogx.gltf;

import org.jspecify.annotations.NullMarked;
