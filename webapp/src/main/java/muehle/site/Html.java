package muehle.site;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fills the markers of {@code static/index.html}, for the site's pages and for the one-file page. */
final class Html {

    /** What would end an inline script early, or hide its end. Minified code has these only within strings. */
    private static final Pattern MARKUP = Pattern.compile("<(?=/script|!--)", Pattern.CASE_INSENSITIVE);

    private final String skeleton;
    private final LandingMarkup markup;
    private final String style;

    /** What the page's bundle adds, and the policy must therefore allow. */
    private final String laterStyle;

    Html(String skeleton, LandingMarkup markup, String style, String laterStyle) {
        this.skeleton = skeleton;
        this.markup = markup;
        this.style = style;
        this.laterStyle = laterStyle;
    }

    /** A page of the site. Its first styles are inline, so that it can be painted from the first response. */
    String page(LandingPage page, String script) {
        String sheet = style + (page.equals(LandingPage.ROOT) ? "" : markup.articleStyle(page));
        String boot = inline(script);
        String root = page.toRoot();
        List<String> head = new ArrayList<>(List.of(
                // boot.js may load scripts. 'self' would not do: in a sandboxed frame Safari matches nothing to it.
                policy("'strict-dynamic' " + Digests.policySource(boot), sheet),
                markup.title(page),
                "<script>" + boot + "</script>",
                "<link rel=\"icon\" href=\"" + root + "icons/icon.svg\" type=\"image/svg+xml\">",
                "<link rel=\"apple-touch-icon\" href=\"" + root + "icons/icon-180.png\">"));
        head.addAll(markup.metadata(page));
        head.add("<style>" + sheet + "</style>");
        return fill(page, head, List.of(markup.article(page)));
    }

    /** A page with every script inline. Its policy allows exactly those scripts. */
    String oneFilePage(List<String> scripts, byte[] pngIcon) {
        List<String> inline = scripts.stream().map(Html::inline).toList();
        String allowed = inline.stream().map(Digests::policySource).collect(Collectors.joining(" "));
        String icon = "data:image/png;base64," + Base64.getEncoder().encodeToString(pngIcon);
        return fill(
                LandingPage.ROOT,
                List.of(
                        policy(allowed, style),
                        markup.title(LandingPage.ROOT),
                        "<style>" + style + "</style>",
                        "<link rel=\"icon\" href=\"" + icon + "\">"),
                inline.stream().map(script -> "<script>" + script + "</script>").toList());
    }

    private static String inline(String script) {
        // Browsers change line ends before they hash.
        return MARKUP.matcher(script.replaceAll("\r\n?", "\n")).replaceAll("\\\\x3C");
    }

    private String policy(String scripts, String sheet) {
        String styles = Digests.policySource(sheet) + " " + Digests.policySource(laterStyle);
        // Safari before 15.5 knows child-src but not worker-src.
        return "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src " + scripts
                + "; style-src " + styles + "; worker-src blob: 'self'; child-src blob: 'self'"
                + "; img-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'none'\">";
    }

    private String fill(LandingPage page, List<String> head, List<String> end) {
        return skeleton.replace("<!--ATTRIBUTES-->", markup.attributes(page))
                .replace("<!--NOSCRIPT-->", markup.noScript(page))
                .replace("<!--HEAD-->", String.join("\n", head))
                .replace("<!--END-->", String.join("\n", end));
    }
}
