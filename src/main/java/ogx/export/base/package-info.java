/** What the stages of an export share. */
@NullMarked
package ogx.export.base;

import org.jspecify.annotations.NullMarked;
