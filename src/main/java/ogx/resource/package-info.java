/** Where a project's files are, how a name finds one, and how they are changed together. */
@NullMarked
package ogx.resource;

import org.jspecify.annotations.NullMarked;
