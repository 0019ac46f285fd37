package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** What {@code ogx info} says of one file. */
public interface Info {
  /** Returns the text that follows the file's name and a colon. */
  String text();

  /** Adds its fields to an object that has the file's name. */
  void addTo(ObjectNode json);
}
