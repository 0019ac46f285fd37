/** Puts findings and the content of assets into words, tables and JSON. */
@NullMarked
package ogx.cli.report;

import org.jspecify.annotations.NullMarked;
