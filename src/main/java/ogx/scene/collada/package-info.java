/** Reads Collada 1.4 and 1.5: geometry, common materials, skins, morphs and animation. */
@NullMarked
package ogx.scene.collada;

import org.jspecify.annotations.NullMarked;
