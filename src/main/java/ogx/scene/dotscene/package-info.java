/** Ogre's dotScene documents. */
@NullMarked
package ogx.scene.dotscene;

import org.jspecify.annotations.NullMarked;
