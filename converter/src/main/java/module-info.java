/** Binary meshes and skeletons, files in either form, more scene formats and levels of detail. */
@SuppressWarnings("requires-automatic") // JglTF, ec4j and tomlj have no descriptors.
module ogx.converter {
  requires transitive ogx.core;
  requires static info.picocli;
  requires static me.tongfei.progressbar;
  requires com.fasterxml.jackson.databind;
  requires ec4j.core;
  requires java.desktop;
  requires jgltf.impl.v2;
  requires jgltf.model;
  requires org.joml;
  requires org.lwjgl.assimp.natives;
  requires org.lwjgl.meshoptimizer.natives;
  requires org.lwjgl.natives;
  requires org.tomlj;

  exports ogx.binary;
  exports ogx.build;
  exports ogx.files;
  exports ogx.meshopt;
  exports ogx.modify;
  exports ogx.output;
  exports ogx.project;
  exports ogx.review;
  exports ogx.refactor;

  opens ogx.cli to
      info.picocli;

  provides ogx.check.lint.AssetReading with
      ogx.files.asset.CheckedAssets;
  provides ogx.scene.SceneFormats with
      ogx.input.ConverterFormats;
}
