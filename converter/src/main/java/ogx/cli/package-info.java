/** The command line: one class for each command, and all of the printing. */
@NullMarked
package ogx.cli;

import org.jspecify.annotations.NullMarked;
