/** Binary meshes and skeletons, files in either form, more scene formats and levels of detail. */
@SuppressWarnings("requires-automatic") // JglTF has no descriptors.
module ogx.converter {
  requires transitive ogx.core;
  requires static info.picocli;
  requires static me.tongfei.progressbar;
  requires com.fasterxml.jackson.databind;
  requires java.desktop;
  requires jgltf.impl.v2;
  requires jgltf.model;
  requires org.joml;
  requires org.lwjgl.assimp.natives;
  requires org.lwjgl.meshoptimizer.natives;
  requires org.lwjgl.natives;

  exports ogx.binary;
  exports ogx.files;
  exports ogx.meshopt;
  exports ogx.modify;
  exports ogx.project;
  exports ogx.refactor;

  opens ogx.cli to
      info.picocli;

  provides ogx.scene.SceneFormats with
      ogx.input.ConverterFormats;
}
