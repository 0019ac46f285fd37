package ogx.diff.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diff.report.Pairing.Pair;
import ogx.diff.script.ComparedScript.TopBlock;

/**
 * Finds the top-level blocks whose new order matters. Ogre reads a script from the top, so of two
 * blocks with one name it takes the first, and it knows a program only below its declaration.
 */
final class BlockOrder {
  /** A block, and the words for what it passed. */
  record Move(Pair<TopBlock> block, String words) {}

  private BlockOrder() {}

  /** Takes the pairs of all scripts, in the new order. */
  static List<Move> movesThatMatter(List<Pair<TopBlock>> pairs) {
    var moves = new ArrayList<Move>();
    var firstOfName = new HashMap<List<String>, Pair<TopBlock>>();
    var programs = new HashMap<String, Pair<TopBlock>>();
    for (Pair<TopBlock> pair : pairs) {
      TopBlock block = pair.after();
      Pair<TopBlock> first =
          firstOfName.putIfAbsent(
              List.of(block.path(), block.written().keyword, block.name()), pair);
      if (first != null
          && swapped(first, pair)
          && !first.after().written().equals(block.written())) {
        moves.add(new Move(first, "moved above another definition of that name"));
      }
      if (block.written().keyword.endsWith("_program")) {
        programs.putIfAbsent(block.name(), pair);
      }
    }
    pairs.forEach(user -> addPassedPrograms(user, programs, moves));
    return moves;
  }

  private static void addPassedPrograms(
      Pair<TopBlock> user, Map<String, Pair<TopBlock>> programs, List<Move> moves) {
    for (Outline line :
        user.after().written().all().filter(it -> it.keyword.endsWith("_program_ref")).toList()) {
      Pair<TopBlock> program = programs.get(line.name());
      if (program != null && swapped(program, user)) {
        String side = user.newIndex() < program.newIndex() ? "above" : "below";
        moves.add(
            new Move(user, "moved " + side + " the program " + line.name() + ", which it uses"));
      }
    }
  }

  /** Returns whether two blocks are in one file on both sides, and passed each other there. */
  private static boolean swapped(Pair<TopBlock> a, Pair<TopBlock> b) {
    return a.before().path().equals(b.before().path())
        && a.after().path().equals(b.after().path())
        && (a.oldIndex() < b.oldIndex()) != (a.newIndex() < b.newIndex());
  }
}
