/** The way out of Ogre: a mesh, with its skeleton, materials and images, as glTF or OBJ. */
@NullMarked
package ogx.output;

import org.jspecify.annotations.NullMarked;
