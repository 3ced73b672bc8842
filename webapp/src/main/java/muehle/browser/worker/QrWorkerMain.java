package muehle.browser.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.nayuki.qrcodegen.QrCode;

/**
 * Answers {@code qr TEXT} with {@code qr SIZE PATH}, the dark modules as an SVG path. It is a worker because the
 * library brings regular expressions with it, which no bundle of the page can afford.
 */
public final class QrWorkerMain {
    private QrWorkerMain() {}

    public static void main(String[] arguments) {
        Port.listen(line ->
                Port.send(line.startsWith("qr ") ? draw(line.substring(3)) : line.replace("isready", "readyok")));
    }

    private static String draw(String text) {
        QrCode code = QrCode.encodeBinary(text.getBytes(UTF_8), QrCode.Ecc.LOW);
        StringBuilder answer = new StringBuilder("qr " + code.size + " ");
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    answer.append('M').append(x).append(',').append(y).append("h1v1h-1z");
                }
            }
        }
        return answer.toString();
    }
}
