/** Plans how to merge and rename the materials of a folder so that they load as one group. */
@NullMarked
package ogx.refactor.dedupe;

import org.jspecify.annotations.NullMarked;
