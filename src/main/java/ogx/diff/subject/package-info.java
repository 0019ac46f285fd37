/** What a change or a conflict is about. */
@NullMarked
package ogx.diff.subject;

import org.jspecify.annotations.NullMarked;
