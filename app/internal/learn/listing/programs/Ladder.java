import java.util.*;

public class Ladder {
  static List<String> ladder(String start, String goal, //@top
                             List<String> words) {
    if (start.equals(goal)) return List.of(start);
    var queue = new ArrayDeque<>(List.of(start)); //@0
    var parent = new HashMap<>(Map.of(start, "")); //@0
    while (!queue.isEmpty()) { //@1
      String word = queue.removeFirst(); //@2
      for (String next : neighbours(word, words)) { //@3
        if (parent.containsKey(next)) continue; //@4
        parent.put(next, word); //@5
        if (next.equals(goal)) //@6
          return walkBack(goal, parent); //@then
        queue.addLast(next); //@7
      }
    }
    return List.of(); //@8
  }
//@bottom
  /** The words that differ from word in one letter, in order. */
  static List<String> neighbours(String word, List<String> words) {
    var found = new ArrayList<String>();
    int[] a = word.codePoints().toArray();
    for (String other : words) {
      int[] b = other.codePoints().toArray();
      if (a.length != b.length) continue;
      int differences = 0;
      for (int i = 0; i < a.length; i++) {
        if (a[i] != b[i]) differences++;
      }
      if (differences == 1) found.add(other);
    }
    Collections.sort(found);
    return found;
  }

  static List<String> walkBack(String word, Map<String, String> parent) {
    var path = new LinkedList<String>();
    for (; !word.isEmpty(); word = parent.get(word)) path.addFirst(word);
    return path;
  }

  public static void main(String[] args) {
    System.out.println(ladder("hit", "cog", List.of("hot", "dot", "dog", "lot", "log", "cog")));
  }
}
