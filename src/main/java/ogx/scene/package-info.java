/**
 * What an authoring tool holds. Every scene reader fills this one shape, in the file's own axes and
 * units. Arrays and matrices belong to the scene: nothing changes them once a reader has returned.
 */
@NullMarked
package ogx.scene;

import org.jspecify.annotations.NullMarked;
