import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs the method on cases that are in the same file. Batch, in package runner, describes the line that it prints. */
final class WordLadderBatch {
  private WordLadderBatch() {}

  private static String answer(String[] args, String request) {
    List<String> fields = Arrays.asList(request.split(" "));
    FutureTask<String> task = new FutureTask<>(() -> {
      WordLadderDriver driver = new WordLadderDriver(args[0], args[1], Integer.parseInt(args[3]));
      List<String> words = fields.subList(3, fields.size());
      return WordLadderDriver.json(driver.prepare(fields.get(1), fields.get(2), words).call());
    });
    final long stack = 16L << 20;
    Thread thread = new Thread(null, task, "solution", stack);
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(2, TimeUnit.SECONDS);
    } catch (TimeoutException | InterruptedException late) {
      return "!time";
    } catch (ExecutionException failed) {
      Throwable error = WordLadderDriver.causeOf(failed.getCause());
      return "!" + WordLadderDriver.lineOf(error) + ":" + WordLadderDriver.nameOf(error);
    }
  }

  /** Takes the driver's arguments, and the line's tag followed by the requests. */
  static void run(String[] args, String[] cases) {
    PrintStream output = System.out;
    System.setOut(new WordLadderDriver.Discard());
    StringJoiner answers = new StringJoiner(";", cases[0] + "[", "]END");
    for (int at = 1; at < cases.length; at++) {
      String answer = answer(args, cases[at]);
      answers.add(answer);
      if (answer.startsWith("!")) {
        break;
      }
    }
    output.println(answers);
  }
}
