package javafx.util;

/**
 * The pair that judges give to Java, which has none of its own.
 *
 * @param <K> the type of the key
 * @param <V> the type of the value
 */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  /** Joins a key and a value. */
  public Pair(K key, V value) {
    super(key, value);
  }
}
