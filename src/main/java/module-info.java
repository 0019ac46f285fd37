/** Ogre's meshes, skeletons and materials: their models, XML, export, changes, checks and diffs. */
// The converter is compiled later, and earcut4j and the WebP reader have no descriptors.
@SuppressWarnings({"module", "requires-automatic"})
module ogx.core {
  requires static transitive org.jspecify;
  requires com.ctc.wstx;
  requires com.fasterxml.jackson.core;
  requires com.twelvemonkeys.imageio.webp;
  requires earcut4j;
  requires java.desktop;
  requires java.xml;
  requires ogx.schema;
  requires org.codehaus.stax2;
  requires org.glassfish.jaxb.runtime;
  requires org.joml;

  exports ogx.check;
  exports ogx.diagnostic;
  exports ogx.diff;
  exports ogx.diff.subject;
  exports ogx.export;
  exports ogx.material;
  exports ogx.math;
  exports ogx.merge;
  exports ogx.mesh;
  exports ogx.resource;
  exports ogx.skeleton;
  exports ogx.transform;
  exports ogx.xml;
  exports ogx.animation to
      ogx.converter;
  exports ogx.diagnostic.code to
      ogx.converter;
  exports ogx.scene.dotscene to
      ogx.converter;
  exports ogx.diff.model to
      ogx.converter;
  exports ogx.diff.report to
      ogx.converter;
  exports ogx.diff.surface to
      ogx.converter;
  exports ogx.appearance to
      ogx.converter;
  exports ogx.image to
      ogx.converter;
  exports ogx.geometry to
      ogx.converter;
  exports ogx.io to
      ogx.converter;
  exports ogx.check.lint to
      ogx.converter;
  exports ogx.xml.markup to
      ogx.converter;
  exports ogx.mesh.next to
      ogx.converter;
  exports ogx.merge.base to
      ogx.converter;
  exports ogx.merge.text to
      ogx.converter;
  exports ogx.mesh.remap to
      ogx.converter;
  exports ogx.mesh.rules to
      ogx.converter;
  exports ogx.scene to
      ogx.converter;
  exports ogx.material.hlms to
      ogx.converter;
  exports ogx.material.naming to
      ogx.converter;
  exports ogx.material.script to
      ogx.converter;
  exports ogx.xml.read to
      ogx.converter;
  exports ogx.xml.write to
      ogx.converter;

  uses javax.xml.stream.XMLInputFactory;
  uses ogx.check.lint.AssetReading;
  uses ogx.scene.SceneFormats;
}
