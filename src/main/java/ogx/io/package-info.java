/** Plumbing that all readers and writers share. */
@NullMarked
package ogx.io;

import org.jspecify.annotations.NullMarked;
