package ogx.input.assimp;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import ogx.io.FileNames;

/**
 * What must be known of a Collada file to make up for Assimp.
 *
 * @param needsRepair whether Assimp must get it through {@link ColladaRepair}
 */
record ColladaOutline(List<Clip> clips, boolean needsRepair) {
  /** Times are in seconds, and an end that the file leaves open is 0. */
  record Clip(String name, double start, double end) {}

  /** Returns nothing for another format, or for bad XML, which is left to Assimp's judgement. */
  static Optional<ColladaOutline> of(Path file) throws IOException {
    if (!FileNames.ending(file).equals("dae")) {
      return Optional.empty();
    }
    XMLInputFactory factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    List<Clip> clips = new ArrayList<>();
    boolean hasMorphs = false;
    int bareSkins = 0;
    try (InputStream in = Files.newInputStream(file)) {
      XMLStreamReader xml = factory.createXMLStreamReader(in);
      while (xml.hasNext()) {
        String element = xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
        hasMorphs |= element.equals("morph");
        bareSkins += element.equals("skin") ? 1 : element.equals("bind_shape_matrix") ? -1 : 0;
        if (element.equals("animation_clip")) {
          String name = xml.getAttributeValue(null, "name");
          clips.add(
              new Clip(
                  name != null
                      ? name
                      : Objects.requireNonNullElse(xml.getAttributeValue(null, "id"), ""),
                  seconds(xml, "start"),
                  seconds(xml, "end")));
        }
      }
    } catch (XMLStreamException e) {
      return Optional.empty();
    }
    return Optional.of(new ColladaOutline(clips, hasMorphs || bareSkins > 0 || !clips.isEmpty()));
  }

  private static double seconds(XMLStreamReader xml, String attribute) {
    String text = String.valueOf(xml.getAttributeValue(null, attribute)).strip();
    return text.matches("-?\\d{1,9}(\\.\\d*)?([eE][+-]?\\d{1,2})?") ? Double.parseDouble(text) : 0;
  }
}
