/** Reads the scene files of 3ds Max and 3D Studio: ASE and 3DS. */
@NullMarked
package ogx.scene.max;

import org.jspecify.annotations.NullMarked;
