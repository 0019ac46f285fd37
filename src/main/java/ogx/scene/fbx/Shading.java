package ogx.scene.fbx;

import ogx.appearance.ColourSpace;
import ogx.scene.SceneMaterial;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads a material's colours and factors. */
final class Shading {
  private static final double MAX_EXPONENT = 128;

  /** What a surface that is not metal reflects head-on. */
  private static final double DIELECTRIC = 0.04;

  private Shading() {}

  static void read(FbxObject source, ObjectGraph document, SceneMaterial material) {
    var plugIn = ShaderParameters.ofPlugIn(source.properties);
    if (plugIn.has("basecolor")) {
      readPhysical(plugIn, material);
    } else {
      readPhong(source, document.fromBlender, material);
      if (document.fromBlender && !document.file.isLegacy()) {
        readPrincipled(source.properties, material);
      }
    }
  }

  private static void readPhong(FbxObject source, boolean fromBlender, SceneMaterial material) {
    Properties properties = source.properties;
    material.diffuse = colour(properties, "Diffuse", 0.8);
    material.emissive = colour(properties, "Emissive", 0);
    // Maya writes black and still lights the diffuse colour; Blender has no such colour at all.
    Vector3d ambient = colour(properties, "Ambient", 0);
    if ((properties.states("AmbientColor") || properties.states("Ambient"))
        && ambient.lengthSquared() > 0
        && !fromBlender) {
      material.ambient = ambient;
    }
    if (!source.element.child("ShadingModel").text(0).equalsIgnoreCase("lambert")) {
      material.specular = colour(properties, "Specular", 0);
      material.shininess =
          properties.number(
              properties.states("Shininess") && !properties.states("ShininessExponent")
                  ? "Shininess"
                  : "ShininessExponent",
              20);
    }
    material.opacity = clamp(opacity(properties, fromBlender));
  }

  /** Blender stores metallic as reflection, and (10 × (1 - roughness))² as the exponent. */
  private static void readPrincipled(Properties properties, SceneMaterial material) {
    if (properties.states("ReflectionFactor") && properties.number("ReflectionFactor", 0) > 0) {
      material.metalRoughness = true;
      material.metalness = clamp(properties.number("ReflectionFactor", 0));
      material.roughness = clamp(1 - Math.sqrt(Math.max(material.shininess, 0)) / 10);
    }
  }

  /** Returns a colour times its factor; the oldest files have only the product. */
  private static Vector3d colour(Properties properties, String name, double fallback) {
    if (properties.states(name) && !properties.states(name + "Color")) {
      return properties.vector(name, fallback);
    }
    return properties.vector(name + "Color", fallback).mul(properties.number(name + "Factor", 1));
  }

  /** Max keeps transparency in the factor, and Maya in the colour with a factor of 1. */
  private static double opacity(Properties properties, boolean fromBlender) {
    if (properties.states("Opacity")) {
      return properties.number("Opacity", 1);
    }
    if (properties.states("TransparentColor") && !fromBlender) {
      return 1
          - properties.number("TransparencyFactor", 0)
              * mean(properties.vector("TransparentColor", 0));
    }
    double factor = properties.number("TransparencyFactor", 0);
    return factor == 1 && !fromBlender ? 1 : 1 - factor;
  }

  /** Reads Physical, PBR, glTF, OpenPBR, Standard Surface and Stingray materials. */
  private static void readPhysical(ShaderParameters plugIn, SceneMaterial material) {
    material.space = ColourSpace.LINEAR;
    material.diffuse = plugIn.colour(0.8, "basecolor").mul(plugIn.number(1, "baseweight", "base"));
    material.emissive =
        plugIn
            .colour(0, "emitcolor", "emissioncolor", "emissive")
            .mul(plugIn.number(1, "emissionweight", "emission", "emissiveintensity"));
    double roughness = plugIn.number(0.5, "specularroughness", "roughness", "glossiness");
    boolean inverted =
        plugIn.number(0, "roughnessinv") != 0 || plugIn.number(0, "useglossiness") == 1;
    material.roughness = clamp(inverted ? 1 - roughness : roughness);
    material.metalness = clamp(plugIn.number(0, "metalness", "basemetalness", "metallic"));
    material.metalRoughness = !plugIn.has("glossiness");
    material.specular =
        material.metalRoughness
            ? new Vector3d(DIELECTRIC).lerp(material.diffuse, material.metalness)
            : plugIn.colour(DIELECTRIC, "specular");
    // The Blinn-Phong exponent with the same highlight width (Walter and others, 2007).
    material.shininess = Math.min(MAX_EXPONENT, 2 / StrictMath.pow(material.roughness, 4) - 2);
    material.twoSided = plugIn.number(0, "doublesided") != 0;
    material.unlit = plugIn.number(0, "unlit") != 0;
    if (plugIn.has("alphamode")) {
      int mode = (int) plugIn.number(1, "alphamode");
      material.alpha =
          mode == 2
              ? SceneMaterial.Alpha.MASK
              : mode == 3 ? SceneMaterial.Alpha.BLEND : SceneMaterial.Alpha.OPAQUE;
      material.alphaCutoff = plugIn.number(0.5, "alphacutoff");
      material.opacity = clamp(plugIn.alpha("basecolor"));
    } else {
      material.opacity =
          clamp(
              mean(plugIn.colour(1, "opacity", "geometryopacity"))
                  * (1 - plugIn.number(0, "transparency", "transmission", "transmissionweight")));
    }
  }

  private static double mean(Vector3dc colour) {
    return (colour.x() + colour.y() + colour.z()) / 3;
  }

  private static double clamp(double value) {
    return Math.max(0, Math.min(1, value));
  }
}
