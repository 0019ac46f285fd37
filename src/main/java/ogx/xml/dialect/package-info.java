/**
 * What the XML reader and writer must agree on: how each value is spelled, and when it is stale.
 */
@NullMarked
package ogx.xml.dialect;

import org.jspecify.annotations.NullMarked;
