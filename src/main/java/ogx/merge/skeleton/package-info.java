/** Merges skeletons by bone and by track. */
@NullMarked
package ogx.merge.skeleton;

import org.jspecify.annotations.NullMarked;
