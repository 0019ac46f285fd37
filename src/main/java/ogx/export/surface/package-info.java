/** Turns a scene's materials into Ogre's, and finds their images. */
@NullMarked
package ogx.export.surface;

import org.jspecify.annotations.NullMarked;
