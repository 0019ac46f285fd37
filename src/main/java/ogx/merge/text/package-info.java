/** Merges text by line, or as a tree of objects and properties in any syntax. */
@NullMarked
package ogx.merge.text;

import org.jspecify.annotations.NullMarked;
