/** Changes that many files must follow: renaming, merging repeats, and finding what is unused. */
@NullMarked
package ogx.refactor;

import org.jspecify.annotations.NullMarked;
