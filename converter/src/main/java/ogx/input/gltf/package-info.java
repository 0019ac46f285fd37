/** Reads glTF and GLB scenes. */
@NullMarked
package ogx.input.gltf;

import org.jspecify.annotations.NullMarked;
