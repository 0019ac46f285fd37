/** Replaces names in scripts, XML and binaries, and leaves every other byte as it is. */
@NullMarked
package ogx.refactor.edit;

import org.jspecify.annotations.NullMarked;
