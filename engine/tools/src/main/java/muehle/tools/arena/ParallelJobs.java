package muehle.tools.arena;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import me.tongfei.progressbar.ProgressBar;
import muehle.tools.console.Bars;

/** Shares numbered jobs among threads, each with players of its own, and shows the progress. */
final class ParallelJobs {
    private ParallelJobs() {}

    @FunctionalInterface
    interface Job {
        void run(int number, List<Contestant> players) throws IOException;
    }

    static void run(ArenaOptions options, List<String> players, List<Integer> numbers, Job job)
            throws InterruptedException, ExecutionException, IOException {
        Queue<Integer> waiting = new ConcurrentLinkedQueue<>(numbers);
        List<Contestant> opened = new ArrayList<>();
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            for (int i = 0; i < players.size() * Math.min(options.threads, numbers.size()); i++) {
                opened.add(options.open(players.get(i % players.size())));
            }
            String task =
                    String.join(" - ", players.stream().map(ArenaOptions::label).toList());
            try (ProgressBar bar = Bars.of(task, numbers.size())) {
                List<Callable<Void>> shifts = new ArrayList<>();
                for (int i = 0; i < opened.size(); i += players.size()) {
                    List<Contestant> team = opened.subList(i, i + players.size());
                    shifts.add(() -> {
                        work(waiting, team, job, bar);
                        return null;
                    });
                }
                for (Future<Void> shift : pool.invokeAll(shifts)) {
                    shift.get();
                }
            }
        } finally {
            pool.shutdownNow();
            opened.forEach(Contestant::close);
        }
    }

    private static void work(Queue<Integer> waiting, List<Contestant> team, Job job, ProgressBar bar)
            throws IOException {
        try {
            for (Integer number = waiting.poll(); number != null; number = waiting.poll()) {
                job.run(number, team);
                bar.step();
            }
        } finally {
            // A failure ends the other shifts too.
            waiting.clear();
        }
    }
}
