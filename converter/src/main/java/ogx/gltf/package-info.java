/** Reads and writes glTF. */
@NullMarked
package ogx.gltf;

import org.jspecify.annotations.NullMarked;
