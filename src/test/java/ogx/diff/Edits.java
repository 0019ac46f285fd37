package ogx.diff;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Operation;

/** Finds a model's fields by reflection, so that one added later is edited too. */
record Edits(Random random) {
  /** Returns copies of a value that each differ in one field, by that field's path. */
  Map<String, Object> of(Object value) throws ReflectiveOperationException {
    var edits = new LinkedHashMap<String, Object>();
    Object other = another(value);
    if (other != null) {
      edits.put("", other);
    } else if (value instanceof Optional<?> optional) {
      if (optional.isPresent()) {
        edits.put(" dropped", Optional.empty());
        nest(edits, "", optional.get(), Optional::of);
      }
    } else if (value instanceof List<?> list) {
      items(list, edits);
    } else if (value instanceof Geometry geometry) {
      for (Attribute column : geometry.attributes()) {
        nest(edits, "." + column, column, edited -> geometry.with((Attribute) edited));
        edits.put("." + column + " dropped", geometry.without(column.semantic(), column.set()));
      }
    } else if (value instanceof BoneWeights weights) {
      for (String field :
          weights.size() == 0 ? List.<String>of() : List.of("vertex", "bone", "weight")) {
        edits.put("." + field, reweighted(weights, field));
      }
    } else {
      fields(value, edits);
    }
    return edits;
  }

  private void nest(
      Map<String, Object> edits, String path, Object part, UnaryOperator<Object> rebuild)
      throws ReflectiveOperationException {
    of(part).forEach((inner, edited) -> edits.put(path + inner, rebuild.apply(edited)));
  }

  private void items(List<?> list, Map<String, Object> edits) throws ReflectiveOperationException {
    if (!list.isEmpty()) {
      edits.put(" shortened", list.subList(0, list.size() - 1));
    }
    for (int index = 0; index < Math.min(2, list.size()); index++) {
      int at = list.size() > 2 ? random.nextInt(list.size()) : index;
      nest(
          edits,
          "[" + at + "]",
          list.get(at),
          edited -> {
            var copy = new ArrayList<Object>(list);
            copy.set(at, edited);
            return copy;
          });
    }
  }

  private void fields(Object value, Map<String, Object> edits) throws ReflectiveOperationException {
    Class<?> type = value.getClass();
    List<Field> fields =
        Arrays.stream(type.getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
            .toList();
    var values = new ArrayList<Object>();
    for (Field field : fields) {
      values.add(type.getMethod(field.getName()).invoke(value));
    }
    for (int index = 0; index < fields.size(); index++) {
      Field field = fields.get(index);
      for (var edit : of(values.get(index)).entrySet()) {
        Object edited = edit.getValue();
        Object[] arguments = values.toArray();
        arguments[index] = edited;
        edits.put(
            "." + field.getName() + edit.getKey(),
            type.isRecord()
                ? type.getConstructor(fields.stream().map(Field::getType).toArray(Class<?>[]::new))
                    .newInstance(arguments)
                : wither(field)
                    .invoke(
                        value,
                        edited instanceof Optional<?> optional ? optional.orElse(null) : edited));
      }
    }
  }

  private static Method wither(Field field) throws NoSuchMethodException {
    String name = Character.toUpperCase(field.getName().charAt(0)) + field.getName().substring(1);
    return field.getDeclaringClass().getMethod("with" + name, field.getType());
  }

  /** Returns another value for one that has no fields to speak of, or else null. */
  private Object another(Object value) {
    if (value instanceof String text) {
      return text + "x";
    } else if (value instanceof Float number) {
      return number + 0.25f;
    } else if (value instanceof Integer number) {
      return number > 0 ? number - 1 : number + 1;
    } else if (value instanceof Boolean flag) {
      return !flag;
    } else if (value instanceof Enum<?> constant) {
      return constant.getDeclaringClass().getEnumConstants()[constant.ordinal() == 0 ? 1 : 0];
    } else if (value instanceof ByteOrder) {
      return ByteOrder.BIG_ENDIAN;
    } else if (value instanceof Operation) {
      return Operation.TRIANGLE_FAN;
    } else if (value instanceof Indices indices) {
      int[] values = indices.toArray();
      values[random.nextInt(Math.min(3, values.length))] ^= 4;
      return Indices.of(values);
    } else if (value instanceof Attribute column) {
      float[] values = column.toFloats();
      values[random.nextInt(values.length)] += 0.25f;
      return Attribute.of(column.semantic(), column.set(), column.type(), values);
    }
    return null;
  }

  private BoneWeights reweighted(BoneWeights weights, String field) {
    int edited = random.nextInt(weights.size());
    var copy = BoneWeights.builder();
    for (int row = 0; row < weights.size(); row++) {
      String edit = row == edited ? field : "";
      copy.add(
          weights.vertex(row) ^ (edit.equals("vertex") ? 1 : 0),
          weights.bone(row) + (edit.equals("bone") ? 1 : 0),
          weights.weight(row) / (edit.equals("weight") ? 2 : 1));
    }
    return copy.build();
  }
}
