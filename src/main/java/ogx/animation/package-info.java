/** Plays animations as Ogre does, and chooses the keys that a motion needs. */
@NullMarked
package ogx.animation;

import org.jspecify.annotations.NullMarked;
