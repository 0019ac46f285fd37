/** Compares scripts and other text documents as trees, and traces each effect to its cause. */
@NullMarked
package ogx.diff.script;

import org.jspecify.annotations.NullMarked;
