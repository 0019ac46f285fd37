/** Changes meshes together with their skeletons, in memory or as the files of a project. */
@NullMarked
package ogx.modify;

import org.jspecify.annotations.NullMarked;
