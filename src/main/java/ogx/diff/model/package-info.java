/** Compares two models part by part, and says what a person would say of the changes. */
@NullMarked
package ogx.diff.model;

import org.jspecify.annotations.NullMarked;
