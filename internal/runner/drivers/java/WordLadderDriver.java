import java.io.BufferedReader;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.concurrent.Callable;

/** Calls a learner's method as its judge would. Package runner describes the requests and the replies. */
final class WordLadderDriver {
  private static final String MARK = (char) 0x1e + "wordladder ";
  private static final String WORDS_FILE = "words.txt";

  /** Takes the learner's prints. Even the time to turn a queue into text is not the search's. */
  static final class Discard extends PrintStream {
    Discard() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void print(Object value) {}

    @Override
    public void println(Object value) {}
  }

  private final Class<?> owner;
  private final Method method;
  private final int wordsAt;

  WordLadderDriver(String className, String methodName, int wordsAt) throws ClassNotFoundException {
    this.wordsAt = wordsAt;
    owner = Class.forName(className);
    method = Arrays.stream(owner.getDeclaredMethods())
        .filter(m -> m.getName().equals(methodName) && m.getParameterCount() == 3)
        .max(Comparator.comparing(m -> Modifier.isPublic(m.getModifiers())))
        .orElseThrow();
    method.setAccessible(true);
  }

  /** Returns the words in the first form that the method can take. */
  private Object contain(List<String> words) {
    Object[] forms = {
      new ArrayList<>(words), new HashSet<>(words), new LinkedList<>(words), new TreeSet<>(words),
      words.toArray(new String[0]), WORDS_FILE, new File(WORDS_FILE), Path.of(WORDS_FILE),
    };
    return Arrays.stream(forms).filter(method.getParameterTypes()[wordsAt]::isInstance).findFirst().orElse(words);
  }

  /** Returns the call for a case, on an object of its own. */
  Callable<Object> prepare(String start, String goal, List<String> words) throws ReflectiveOperationException {
    List<Object> arguments = new ArrayList<>(List.of(start, goal));
    arguments.add(wordsAt, contain(words));
    if (Modifier.isStatic(method.getModifiers())) {
      return () -> method.invoke(null, arguments.toArray());
    }
    Constructor<?> constructor = owner.getDeclaredConstructor();
    constructor.setAccessible(true);
    Object object = constructor.newInstance();
    return () -> method.invoke(object, arguments.toArray());
  }

  /** Solves the problem in the usual way, to show how fast this machine is. */
  private static int goodSolution(String start, String goal, List<String> words) {
    Set<String> unseen = new HashSet<>(words);
    List<String> layer = List.of(start);
    int length = 1;
    for (; !layer.isEmpty() && !layer.contains(goal); length++) {
      List<String> following = new ArrayList<>();
      for (String word : layer) {
        for (int at = 0; at < word.length(); at++) {
          for (char letter = 'a'; letter <= 'z'; letter++) {
            String other = word.substring(0, at) + letter + word.substring(at + 1);
            if (unseen.remove(other)) {
              following.add(other);
            }
          }
        }
      }
      layer = following;
    }
    return layer.isEmpty() ? 0 : length;
  }

  static String json(Object value) {
    if (value == null || value instanceof Integer || value instanceof Long) {
      return String.valueOf(value);
    }
    if (value instanceof Object[]) {
      return json(Arrays.asList((Object[]) value));
    }
    if (value instanceof Iterable) {
      StringJoiner items = new StringJoiner(",", "[", "]");
      ((Iterable<?>) value).forEach(item -> items.add(json(item)));
      return items.toString();
    }
    StringBuilder quoted = new StringBuilder("\"");
    for (char c : value.toString().toCharArray()) {
      boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      quoted.append(isPlain ? String.valueOf(c) : String.format("\\u%04x", (int) c));
    }
    return quoted + "\"";
  }

  static Throwable causeOf(Throwable thrown) {
    boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    return isWrapped ? thrown.getCause() : thrown;
  }

  /** Returns the last line of the learner's that an exception passed through, or 0. */
  static int lineOf(Throwable error) {
    return Arrays.stream(error.getStackTrace())
        .filter(frame -> !frame.getClassName().matches("(java|javafx|jdk|sun)\\..*|WordLadder(Driver|Batch).*"))
        .mapToInt(StackTraceElement::getLineNumber)
        .findFirst()
        .orElse(0);
  }

  static String nameOf(Throwable error) {
    return error.toString().replaceFirst("^java\\.\\w+\\.", "");
  }

  private static String describe(Throwable thrown) {
    Throwable error = causeOf(thrown);
    return "{\"error\":" + json(nameOf(error)) + ",\"line\":" + lineOf(error)
        + ",\"outOfMemory\":" + (error instanceof OutOfMemoryError)
        + ",\"tooDeep\":" + (error instanceof StackOverflowError) + "}";
  }

  private String answer(String request) {
    List<String> fields = List.of(request.split(" "));
    String start = fields.get(1);
    String goal = fields.get(2);
    List<String> words = fields.subList(3, fields.size());
    try {
      Callable<Object> call =
          fields.get(0).equals("pace") ? () -> goodSolution(start, goal, words) : prepare(start, goal, words);
      long began = System.nanoTime();
      String value = json(call.call());
      return "{\"value\":" + value + ",\"seconds\":" + (System.nanoTime() - began) / 1e9 + "}";
    } catch (Throwable error) {
      return describe(error);
    }
  }

  private static void serve(String[] args) {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintStream replies = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new Discard());
    try {
      WordLadderDriver driver = new WordLadderDriver(args[0], args[1], Integer.parseInt(args[3]));
      replies.println("\n" + MARK + "{}");
      requests.lines().forEach(request -> replies.println("\n" + MARK + driver.answer(request)));
    } catch (Throwable error) {
      replies.println("\n" + MARK + describe(error));
    }
  }

  public static void main(String[] args) {
    final long stack = 16L << 20; // A judge allows a call for each of 5,000 words.
    new Thread(null, () -> serve(args), "solution", stack).start();
  }
}
