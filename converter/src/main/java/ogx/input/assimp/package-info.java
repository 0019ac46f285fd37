/** Reads the formats that only Assimp knows, with the native code in a child process. */
@NullMarked
package ogx.input.assimp;

import org.jspecify.annotations.NullMarked;
