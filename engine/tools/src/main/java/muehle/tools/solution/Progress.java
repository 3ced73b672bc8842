package muehle.tools.solution;

import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** The progress bar of the long computations, with the time remaining, on standard error. */
public final class Progress {
    private Progress() {}

    /** A bar for so many steps, which shows them divided by {@code unit}. */
    public static ProgressBar bar(String task, long steps, long unit) {
        return new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setUnit("", unit)
                .setStyle(ProgressBarStyle.ASCII)
                .build();
    }
}
