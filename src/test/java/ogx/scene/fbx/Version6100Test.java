package ogx.scene.fbx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.Take;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class Version6100Test {
  private final Scene scene =
      Fbx.clean(
          """
      ; FBX 6.1.0 project file
      Objects: {
        Model: "Model::Square", "Mesh" {
          Properties60: {
            Property: "Lcl Translation", "Lcl Translation", "A+",0,7,0
            Property: "Bulge", "Number", "A+N",25
          }
          Shading: Y
          Vertices: 0,0,0,1,0,0,1,1,0
            ,0,1,0
          PolygonVertexIndex: 0,1,-3,0,2,-4
          LayerElementTexture: 0 {
            MappingInformationType: "ByPolygon"
            ReferenceInformationType: "IndexToDirect"
            TextureId: 1,0
          }
          Shape: "Bulge" { Indexes: 0 Vertices: 0,0,1 }
        }
        Material: "Material::Wood", "" { }
        Texture: "Texture::A", "" { FileName: "a.png" }
        Texture: "Texture::B", "" { FileName: "b.png" }
      }
      Connections: {
        Connect: "OO", "Model::Square", "Model::Scene"
        Connect: "OO", "Material::Wood", "Model::Square"
        Connect: "OO", "Texture::A", "Model::Square"
        Connect: "OO", "Texture::B", "Model::Square"
      }
      Takes: {
        Take: "Wave" {
          LocalTime: 0,138558474000
          Model: "Model::Square" {
            Channel: "Transform" {
              Channel: "T" {
                Channel: "X" { Key: 0,0,U,s,0,3,n, 46186158000,1,C,s, 92372316000,2,L, 138558474000,4,L }
                Channel: "Z" { Default: 5 }
              }
            }
            Channel: "Bulge" { Key: 0,0,U,s,0,0,a,0.8,0.1, 46186158000,100,L }
          }
        }
      }
      Version5: { Settings: { FrameRate: "24" } }
      """);

  @Test
  void texturesOnFacesMakeAMaterialEach() {
    Instance instance = Fbx.instance(scene);

    assertEquals(
        "b.png", instance.materials().get(instance.mesh().materialIds[0]).maps.get(0).path);
    assertEquals(
        "a.png", instance.materials().get(instance.mesh().materialIds[1]).maps.get(0).path);
  }

  @Test
  void takesMixCubicConstantAndLinearKeys() {
    Take take = scene.takes().get(0);

    assertEquals(3, take.length());
    assertEquals(24, scene.frameRate());
    for (double[] expected : new double[][] {{0.5, 0.125}, {1.5, 1}, {2.5, 3}}) {
      assertArrayEquals(
          new double[] {expected[1], 7, 5},
          Fbx.xyz(take.sampler().apply(expected[0]).worlds().get(0).getTranslation(new Vector3d())),
          1e-12);
    }
  }

  @Test
  void aPropertyNamedAsAShapeIsItsWeight() {
    Instance instance = Fbx.instance(scene);

    assertEquals(0.25, Frame.saved(scene).blendWeightsOf(instance)[0]);
    assertEquals(
        0.5, scene.takes().get(0).sampler().apply(0.7625).blendWeightsOf(instance)[0], 1e-9);
  }
}
