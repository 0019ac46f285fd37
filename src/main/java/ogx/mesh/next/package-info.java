/** How Ogre-Next stores a vertex: its element types, its qtangents and its blend indices. */
@NullMarked
package ogx.mesh.next;

import org.jspecify.annotations.NullMarked;
