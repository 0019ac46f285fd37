/** Meshes and skeletons in either form, for the commands that take them all alike. */
@NullMarked
package ogx.files.asset;

import org.jspecify.annotations.NullMarked;
