/** What a scene's objects mean in a level: their selection, roles, lights, cameras and keys. */
@NullMarked
package ogx.export.level;

import org.jspecify.annotations.NullMarked;
