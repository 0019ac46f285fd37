/** The XSDs of Ogre's XML formats. The classes bound to them serve the core only. */
@SuppressWarnings("module") // The core is compiled later.
module ogx.schema {
  requires static transitive org.jspecify;
  requires transitive jakarta.xml.bind;

  exports ogx.schema;
  exports ogx.schema.mesh to
      ogx.core;
  exports ogx.schema.scene to
      ogx.core;
  exports ogx.schema.skeleton to
      ogx.core;

  opens ogx.schema.mesh to
      jakarta.xml.bind,
      org.glassfish.jaxb.core,
      org.glassfish.jaxb.runtime;
  opens ogx.schema.scene to
      jakarta.xml.bind,
      org.glassfish.jaxb.core,
      org.glassfish.jaxb.runtime;
  opens ogx.schema.skeleton to
      jakarta.xml.bind,
      org.glassfish.jaxb.core,
      org.glassfish.jaxb.runtime;
}
