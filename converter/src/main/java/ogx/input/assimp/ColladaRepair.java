package ogx.input.assimp;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Rewrites a Collada file around three faults of Assimp 6.0.
 *
 * <p>It takes a missing {@code <bind_shape_matrix>} for zero, so the identity is spelled out.
 *
 * <p>It ignores clips, so each becomes an animation of its own, and the only ones.
 *
 * <p>It misreads {@code <targets>}, and so refuses any file that has a morph. This rewrites each
 * target as a <em>carrier</em>: a child of the morphed node that shows the target's geometry, lies
 * at X = its weight, and at Y = 1 if it holds offsets. {@link ColladaMorphs} undoes that.
 */
final class ColladaRepair {
  static final String CARRIER = "ogx-carrier-";

  private static final int MAX_DEPTH = 500;
  private static final int MAX_MADE = 1_000_000;

  private final Document document;
  private final Map<String, Element> byUrl = new HashMap<>();
  private final Map<String, List<Element>> channelsByTarget = new HashMap<>();
  private final Place place;
  private int made;

  private ColladaRepair(Document document, Place place) {
    this.place = place;
    this.document = document;
    for (Element element : all(document.getDocumentElement(), "*")) {
      if (element.hasAttribute("id")) {
        byUrl.putIfAbsent("#" + element.getAttribute("id"), element);
      } else if (element.getTagName().equals("channel")) {
        channelsByTarget
            .computeIfAbsent(element.getAttribute("target"), unused -> new ArrayList<>())
            .add(element);
      }
    }
  }

  static void rewrite(Path file, Path copy) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        OutputStream out = Files.newOutputStream(copy)) {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", MAX_DEPTH);
      DocumentBuilder builder = factory.newDocumentBuilder();
      // Without a handler the parser prints its errors.
      builder.setErrorHandler(new DefaultHandler());
      Document document = builder.parse(in);
      var repair = new ColladaRepair(document, Place.of(file.toString()));
      repair.completeSkins();
      repair.replaceMorphs();
      repair.gatherClips();
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(document), new StreamResult(out));
    } catch (SAXException e) {
      throw new Refusal(
          FileCode.MALFORMED, Place.of(file.toString()), "bad XML: " + e.getMessage());
    } catch (ParserConfigurationException | TransformerException e) {
      throw new IOException(e);
    }
  }

  private void completeSkins() {
    for (Element skin : all(document.getDocumentElement(), "skin")) {
      if (all(skin, "bind_shape_matrix").isEmpty()) {
        skin.appendChild(document.createElement("bind_shape_matrix"))
            .setTextContent("1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1");
      }
    }
  }

  private void replaceMorphs() {
    Element root = document.getDocumentElement();
    // Blender instances the base geometry, and leaves its controller unmentioned.
    Map<String, Element> morphsByBase = new HashMap<>();
    all(root, "morph")
        .forEach(morph -> morphsByBase.putIfAbsent(morph.getAttribute("source"), morph));
    for (Element instance : all(root, "instance_geometry")) {
      Optional.ofNullable(morphsByBase.get(instance.getAttribute("url")))
          .ifPresent(morph -> addCarriers((Element) instance.getParentNode(), morph));
    }
    for (Element instance : all(root, "instance_controller")) {
      String url = instance.getAttribute("url");
      List<Element> skins = inside(url, "skin");
      String source = skins.isEmpty() ? url : skins.get(0).getAttribute("source");
      Element morph = inside(source, "morph").stream().findFirst().orElse(morphsByBase.get(source));
      if (morph != null) {
        addCarriers((Element) instance.getParentNode(), morph);
        if (skins.isEmpty()) {
          instance.setAttribute("url", morph.getAttribute("source"));
          document.renameNode(instance, null, "instance_geometry");
        }
      }
    }
    for (Element skin : all(root, "skin")) {
      inside(skin.getAttribute("source"), "morph")
          .forEach(morph -> skin.setAttribute("source", morph.getAttribute("source")));
    }
    for (Element morph : all(root, "morph")) {
      var controller = morph.getParentNode();
      if (controller.getParentNode() != null) {
        controller.getParentNode().removeChild(controller);
      }
    }
  }

  private void addCarriers(Element node, Element morph) {
    String weightsUrl = input(morph, "MORPH_WEIGHT");
    List<String> weights = words(weightsUrl, "float_array");
    List<String> targets = words(input(morph, "MORPH_TARGET"), "IDREF_array");
    for (int target = 0; target < targets.size(); target++) {
      String weight = target < weights.size() ? weights.get(target) : "0";
      Element carrier =
          addCarrier(
              node, weight + (morph.getAttribute("method").equals("RELATIVE") ? " 1 0" : " 0 0"));
      append(carrier, "instance_geometry", "url", "#" + targets.get(target));
      for (Element channel :
          channelsByTarget.getOrDefault(
              weightsUrl.replaceFirst("#", "") + "(" + target + ")", List.of())) {
        addChannel(
            (Element) channel.getParentNode(), channel, carrier.getAttribute("id") + "/weight.X");
        // Assimp crashes on the original, which names weights that no mesh has any more.
        channel.setAttribute("target", "");
      }
    }
  }

  private Element addCarrier(Element node, String position) {
    requireRoomFor(1);
    Element carrier = append(node, "node", "id", CARRIER + made++);
    carrier.setAttribute("name", carrier.getAttribute("id"));
    append(carrier, "translate", "sid", "weight").setTextContent(position);
    return carrier;
  }

  /** Assimp lets a sampler drive one channel only, so a new channel gets a copy of it. */
  private void addChannel(Element animation, Element like, String target) {
    String id = "ogx-sampler-" + made++;
    Element sampler = append(animation, "sampler", "id", id);
    byUrl.put("#" + id, sampler);
    inside(like.getAttribute("source"), "input")
        .forEach(input -> sampler.appendChild(input.cloneNode(false)));
    append(animation, "channel", "source", "#" + id).setAttribute("target", target);
    requireRoomFor(0);
  }

  private void requireRoomFor(long more) {
    if (made + more > MAX_MADE) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          place,
          "its clips and morphs have more than " + MAX_MADE + " channels");
    }
  }

  private void gatherClips() {
    Element root = document.getDocumentElement();
    List<Element> clips = all(root, "animation_clip");
    List<Element> originals = all(root, "channel");
    if (clips.isEmpty() || originals.isEmpty()) {
      return;
    }
    // Assimp merges animations of one node, and drops empty ones. Two idle nodes prevent both.
    List<Element> idle =
        all(root, "visual_scene").stream()
            .flatMap(scene -> Stream.of(addCarrier(scene, "0 0 0"), addCarrier(scene, "0 0 0")))
            .toList();
    Element library = all(root, "library_animations").stream().findFirst().orElse(root);
    // Counted before any is made, since each takes far more memory than its mention in a clip.
    long needed = 0;
    for (Element clip : clips) {
      needed += channelsOf(clip).count() + idle.size();
      requireRoomFor(needed);
    }
    for (Element clip : clips) {
      List<Element> channels = channelsOf(clip).toList();
      Element animation = append(library, "animation", "id", "ogx-clip-" + made++);
      channels.forEach(channel -> addChannel(animation, channel, channel.getAttribute("target")));
      idle.forEach(
          node ->
              addChannel(
                  animation,
                  (channels.isEmpty() ? originals : channels).get(0),
                  node.getAttribute("id") + "/weight"));
    }
    originals.forEach(channel -> channel.setAttribute("target", ""));
  }

  private Stream<Element> channelsOf(Element clip) {
    return all(clip, "instance_animation").stream()
        .flatMap(use -> inside(use.getAttribute("url"), "channel").stream());
  }

  private static String input(Element morph, String semantic) {
    return all(morph, "input").stream()
        .filter(input -> input.getAttribute("semantic").equals(semantic))
        .map(input -> input.getAttribute("source"))
        .findFirst()
        .orElse("");
  }

  private List<String> words(String url, String array) {
    return inside(url, array).stream()
        .flatMap(element -> List.of(element.getTextContent().split("\\s+", -1)).stream())
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private Element append(Element parent, String tag, String attribute, String value) {
    Element child = document.createElement(tag);
    child.setAttribute(attribute, value);
    parent.appendChild(child);
    return child;
  }

  private List<Element> inside(String url, String tag) {
    Element element = byUrl.get(url);
    return element == null ? List.of() : all(element, tag);
  }

  private static List<Element> all(Element root, String tag) {
    NodeList found = root.getElementsByTagName(tag);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }
}
