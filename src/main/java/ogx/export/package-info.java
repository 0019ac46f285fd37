/**
 * Exports scenes from authoring tools to Ogre's meshes, skeletons and materials, in memory. Start
 * at {@link ogx.export.Exporter}.
 */
@NullMarked
package ogx.export;

import org.jspecify.annotations.NullMarked;
