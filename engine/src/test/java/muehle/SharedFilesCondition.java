package muehle;

import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips the tests tagged {@code shared} where their reference files are not at hand. JUnit finds it by itself. */
public final class SharedFilesCondition implements ExecutionCondition {
    private static final String REASON = "its reference files are not in the repository; give -Dmuehle.shared=FOLDER";

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext test) {
        if (!test.getTags().contains("shared") || System.getProperty("muehle.shared") != null) {
            return ConditionEvaluationResult.enabled(null);
        }
        // Maven counts skipped tests, but keeps their names and reasons to its report files.
        String method = test.getTestMethod().map(found -> "#" + found.getName()).orElse("");
        System.err.println("Skipped " + test.getRequiredTestClass().getSimpleName() + method + ": " + REASON);
        return ConditionEvaluationResult.disabled(REASON);
    }
}
