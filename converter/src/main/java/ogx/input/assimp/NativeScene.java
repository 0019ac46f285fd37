package ogx.input.assimp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import ogx.io.IntList;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIAnimMesh;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMaterialProperty;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIMeshMorphAnim;
import org.lwjgl.assimp.AIMeshMorphKey;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.AIVectorKey;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.StructBuffer;

/** Copies a scene out of Assimp's memory. It runs in the child process, and interprets nothing. */
final class NativeScene {
  /** What Assimp's own viewer assumes where a format has no clock. */
  private static final double USUAL_TICKS_A_SECOND = 25;

  private static final int TGA_HEADER_BYTES = 18;

  private NativeScene() {}

  static AssimpScene copy(AIScene scene, List<String> losses) {
    return new AssimpScene(
        nodes(scene.mRootNode()),
        each(scene.mMeshes(), address -> mesh(AIMesh.create(address))),
        each(scene.mMaterials(), address -> material(AIMaterial.create(address))),
        each(scene.mTextures(), address -> texture(AITexture.create(address))),
        each(scene.mAnimations(), address -> animation(AIAnimation.create(address))),
        scene.mNumLights() + scene.mNumCameras(),
        losses);
  }

  private static List<AssimpScene.Node> nodes(@Nullable AINode root) {
    List<AssimpScene.Node> nodes = new ArrayList<>();
    List<AINode> waiting = new ArrayList<>(root == null ? List.of() : List.of(root));
    var parents = new IntList();
    parents.add(-1);
    for (int index = 0; index < waiting.size(); index++) {
      AINode node = waiting.get(index);
      nodes.add(
          new AssimpScene.Node(
              text(node.mName()),
              parents.get(index),
              matrix(node.mTransformation()),
              ints(node.mMeshes())));
      for (AINode child : each(node.mChildren(), AINode::create)) {
        waiting.add(child);
        parents.add(index);
      }
    }
    return nodes;
  }

  private static AssimpScene.Mesh mesh(AIMesh mesh) {
    int[] starts = new int[mesh.mNumFaces() + 1];
    var corners = new IntList();
    for (int face = 0; face < mesh.mNumFaces(); face++) {
      AIFace indices = mesh.mFaces().get(face);
      for (int corner : ints(indices.mNumIndices() == 0 ? null : indices.mIndices())) {
        corners.add(corner);
      }
      starts[face + 1] = corners.size();
    }
    return new AssimpScene.Mesh(
        text(mesh.mName()),
        mesh.mMaterialIndex(),
        starts,
        corners.toArray(),
        floats(mesh.mNumVertices() == 0 ? null : mesh.mVertices()),
        floats(mesh.mNormals()),
        floats(mesh.mTangents()),
        floats(mesh.mBitangents()),
        IntStream.range(0, Assimp.AI_MAX_NUMBER_OF_COLOR_SETS)
            .mapToObj(set -> floats(mesh.mColors(set)))
            .filter(set -> set.length > 0)
            .toList(),
        IntStream.range(0, Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS)
            .mapToObj(set -> floats(mesh.mTextureCoords(set)))
            .toList(),
        each(mesh.mBones(), address -> bone(AIBone.create(address))),
        each(mesh.mAnimMeshes(), address -> target(AIAnimMesh.create(address))));
  }

  private static AssimpScene.Bone bone(AIBone bone) {
    int[] vertices = new int[bone.mNumWeights()];
    float[] weights = new float[vertices.length];
    for (int i = 0; i < vertices.length; i++) {
      vertices[i] = bone.mWeights().get(i).mVertexId();
      weights[i] = bone.mWeights().get(i).mWeight();
    }
    return new AssimpScene.Bone(
        text(bone.mName()), matrix(bone.mOffsetMatrix()), vertices, weights);
  }

  private static AssimpScene.Target target(AIAnimMesh target) {
    return new AssimpScene.Target(
        text(target.mName()),
        target.mWeight(),
        floats(target.mVertices()),
        floats(target.mNormals()));
  }

  private static Map<String, Object> material(AIMaterial material) {
    Map<String, Object> properties = new LinkedHashMap<>();
    for (AIMaterialProperty property : each(material.mProperties(), AIMaterialProperty::create)) {
      properties.put(
          AssimpScene.key(text(property.mKey()), property.mSemantic(), property.mIndex()),
          value(property));
    }
    return properties;
  }

  private static Object value(AIMaterialProperty property) {
    ByteBuffer data = property.mData().order(ByteOrder.nativeOrder());
    int type = property.mType();
    if (type == Assimp.aiPTI_String) {
      return ISO_8859_1.decode(data.slice(Integer.BYTES, data.getInt(0))).toString();
    } else if (data.limit() == 1) {
      return new float[] {data.get(0)};
    }
    float[] numbers =
        new float[data.limit() / (type == Assimp.aiPTI_Double ? Double.BYTES : Float.BYTES)];
    // An untyped buffer holds an enum if it is one word long, and otherwise a struct of floats.
    boolean whole =
        type == Assimp.aiPTI_Integer || (type == Assimp.aiPTI_Buffer && numbers.length == 1);
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] =
          type == Assimp.aiPTI_Double
              ? (float) data.getDouble()
              : whole ? (float) data.getInt() : data.getFloat();
    }
    return numbers;
  }

  /** A texture is an image file, or else BGRA rows from the top, which a TGA header makes one. */
  private static AssimpScene.Texture texture(AITexture texture) {
    if (texture.mHeight() == 0) {
      byte[] file = new byte[texture.mWidth()];
      texture.pcDataCompressed().get(file);
      return new AssimpScene.Texture(
          text(texture.mFilename()), texture.achFormatHintString(), file);
    }
    int bytes = Math.toIntExact(4L * texture.mWidth() * texture.mHeight());
    ByteBuffer tga = ByteBuffer.allocate(TGA_HEADER_BYTES + bytes).order(ByteOrder.LITTLE_ENDIAN);
    tga.put(2, (byte) 2)
        .position(12)
        .putShort((short) texture.mWidth())
        .putShort((short) texture.mHeight())
        .put((byte) 32)
        .put((byte) 0x28);
    return new AssimpScene.Texture(
        text(texture.mFilename()),
        "tga",
        tga.put(MemoryUtil.memByteBuffer(texture.pcData().address(), bytes)).array());
  }

  private static AssimpScene.Animation animation(AIAnimation animation) {
    double rate =
        animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : USUAL_TICKS_A_SECOND;
    return new AssimpScene.Animation(
        text(animation.mName()),
        animation.mDuration() / rate,
        each(animation.mChannels(), address -> channel(AINodeAnim.create(address), rate)),
        each(
                animation.mMorphMeshChannels(),
                address -> morphs(AIMeshMorphAnim.create(address), rate))
            .stream()
            .flatMap(List::stream)
            .toList(),
        animation.mNumMeshChannels() > 0);
  }

  private static AssimpScene.Channel channel(AINodeAnim channel, double rate) {
    double[] times = new double[channel.mNumRotationKeys()];
    double[] values = new double[4 * times.length];
    boolean steps = true;
    for (int i = 0; i < times.length; i++) {
      AIQuatKey key = requireNonNull(channel.mRotationKeys()).get(i);
      times[i] = key.mTime() / rate;
      System.arraycopy(
          new double[] {key.mValue().x(), key.mValue().y(), key.mValue().z(), key.mValue().w()},
          0,
          values,
          4 * i,
          4);
      steps &= key.mInterpolation() == Assimp.aiAnimInterpolation_Step;
    }
    return new AssimpScene.Channel(
        text(channel.mNodeName()),
        track(channel.mPositionKeys(), rate),
        new AssimpScene.Track(times, values, steps),
        track(channel.mScalingKeys(), rate));
  }

  private static AssimpScene.Track track(AIVectorKey.@Nullable Buffer keys, double rate) {
    double[] times = new double[keys == null ? 0 : keys.remaining()];
    double[] values = new double[3 * times.length];
    boolean steps = true;
    for (int i = 0; i < times.length; i++) {
      AIVectorKey key = requireNonNull(keys).get(i);
      times[i] = key.mTime() / rate;
      System.arraycopy(
          new double[] {key.mValue().x(), key.mValue().y(), key.mValue().z()}, 0, values, 3 * i, 3);
      steps &= key.mInterpolation() == Assimp.aiAnimInterpolation_Step;
    }
    return new AssimpScene.Track(times, values, steps);
  }

  /** Each key lists some targets, and the others are at 0. */
  private static List<AssimpScene.Morph> morphs(AIMeshMorphAnim morph, double rate) {
    double[] times = new double[morph.mNumKeys()];
    Map<Integer, double[]> weights = new LinkedHashMap<>();
    for (int i = 0; i < times.length; i++) {
      AIMeshMorphKey key = morph.mKeys().get(i);
      times[i] = key.mTime() / rate;
      for (int entry = 0; entry < key.mNumValuesAndWeights(); entry++) {
        weights.computeIfAbsent(key.mValues().get(entry), unused -> new double[times.length])[i] =
            key.mWeights().get(entry);
      }
    }
    // Some importers add the index of the node's mesh to its name.
    String node = text(morph.mName()).replaceFirst("\\*\\d+$", "");
    return weights.entrySet().stream()
        .map(
            target ->
                new AssimpScene.Morph(
                    node, target.getKey(), new AssimpScene.Track(times, target.getValue(), false)))
        .toList();
  }

  private static <T> List<T> each(@Nullable PointerBuffer pointers, LongFunction<T> copier) {
    return pointers == null
        ? List.of()
        : IntStream.range(0, pointers.remaining())
            .mapToObj(i -> copier.apply(pointers.get(i)))
            .toList();
  }

  private static String text(AIString string) {
    return ISO_8859_1.decode(string.data()).toString();
  }

  private static int[] ints(@Nullable IntBuffer buffer) {
    int[] values = new int[buffer == null ? 0 : buffer.remaining()];
    if (buffer != null) {
      buffer.get(values);
    }
    return values;
  }

  private static float[] matrix(AIMatrix4x4 matrix) {
    return floats(matrix.address(), 16);
  }

  private static float[] floats(@Nullable StructBuffer<?, ?> vectors) {
    return vectors == null
        ? new float[0]
        : floats(
            vectors.address(),
            Math.multiplyExact(vectors.remaining(), vectors.sizeof() / Float.BYTES));
  }

  private static float[] floats(long address, int count) {
    float[] values = new float[count];
    MemoryUtil.memFloatBuffer(address, count).get(values);
    return values;
  }
}
