/**
 * Reads FBX in three steps: either encoding becomes a tree of elements, the elements become a graph
 * of objects, and the objects become a scene.
 */
@NullMarked
package ogx.scene.fbx;

import org.jspecify.annotations.NullMarked;
