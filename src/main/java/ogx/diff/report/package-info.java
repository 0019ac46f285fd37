/** What all comparisons share: their findings, their wording, and pairing items up. */
@NullMarked
package ogx.diff.report;

import org.jspecify.annotations.NullMarked;
