/** What the writers of other formats share. */
@NullMarked
package ogx.output.base;

import org.jspecify.annotations.NullMarked;
