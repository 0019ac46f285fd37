/** Reads Collada, STL, PLY and Assimp's other formats, with the native code in a child process. */
@NullMarked
package ogx.input.assimp;

import org.jspecify.annotations.NullMarked;
