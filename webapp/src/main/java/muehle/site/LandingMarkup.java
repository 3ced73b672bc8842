package muehle.site;

import java.util.ArrayList;
import java.util.List;
import muehle.app.link.Link;
import muehle.app.text.Texts;
import muehle.app.train.HelpItem;
import muehle.engine.full.Games;
import muehle.engine.game.RuleSet;
import muehle.engine.game.Variant;

/** What search engines and link previews read: each page's title, description and rules, and the sitemap. */
final class LandingMarkup {
    private final Translations translations;

    /** Ends with a slash, or is empty. */
    private final String address;

    /** Takes the site's public address. If that is empty, all addresses are relative, which crawlers may not follow. */
    LandingMarkup(Translations translations, String address) {
        this.translations = translations;
        this.address = address.isEmpty() || address.endsWith("/") ? address : address + "/";
    }

    /** The attributes of the {@code html} element. */
    String attributes(LandingPage page) {
        return page.equals(LandingPage.ROOT)
                ? "lang=\"en\""
                : "lang=\"%s\" data-game=\"%s\""
                        .formatted(page.language(), page.variant().id());
    }

    String title(LandingPage page) {
        return "<title>" + titleText(page) + "</title>";
    }

    /** The description, the link preview, and the same page in the other languages. */
    List<String> metadata(LandingPage page) {
        Texts texts = texts(page);
        String description = escape(texts.get(
                "site.description",
                name(page),
                texts.get("chooser." + page.variant().id())));
        String base = address.isEmpty() ? page.toRoot() : address;
        List<String> tags = new ArrayList<>(List.of(
                "<meta name=\"description\" content=\"" + description + "\">",
                property("og:type", "website"),
                property("og:title", titleText(page)),
                property("og:description", description),
                property("og:image", escape(base + page.preview())),
                property("og:image:width", "1200"),
                property("og:image:height", "630"),
                "<meta name=\"twitter:card\" content=\"summary_large_image\">"));
        if (page.game().equals(Link.DEFAULT_GAME)) {
            // The page of the language itself has the same content.
            tags.add("<link rel=\"canonical\" href=\"" + escape(base + page.language()) + "/\">");
        }
        for (String language : translations.languages()) {
            tags.add(alternate(language, base + new LandingPage(language, page.game()).folder()));
        }
        if (page.game().isEmpty()) {
            tags.add(alternate("x-default", base.isEmpty() ? "./" : base));
        }
        return tags;
    }

    /** The rules and links to the other games, which stand below the playable game. The root has none. */
    String article(LandingPage page) {
        if (page.equals(LandingPage.ROOT)) {
            return "";
        }
        Texts texts = texts(page);
        StringBuilder html = new StringBuilder("<article id=\"about\" class=\"sheet help\">");
        html.append(element("h2", name(page))).append(element("p", texts.get("help.intro")));
        html.append(element("h3", texts.get("help.rules"))).append("<ol class=\"card\">");
        for (HelpItem rule : HelpItem.of("rules", RuleSet.usual(page.variant()), texts)) {
            html.append("<li>" + element("b", rule.name()) + " " + escape(rule.text()) + "</li>");
        }
        html.append("</ol>").append(element("h3", texts.get("site.games"))).append("<ul class=\"card\">");
        for (Variant game : Games.all()) {
            LandingPage other = new LandingPage(page.language(), game.id());
            if (!game.equals(page.variant())) {
                html.append(
                        "<li><a href=\"" + page.toRoot() + other.file() + "\">" + escape(name(other)) + "</a></li>");
            }
        }
        return html + "</ul></article>";
    }

    /** Hides the article once the player has gone to another language or game, which it does not describe. */
    String articleStyle(LandingPage page) {
        return "html:not([lang=\"%s\"]) #about,html:not([data-game=\"%s\"]) #about{display:none}"
                .formatted(page.language(), page.variant().id());
    }

    String noScript(LandingPage page) {
        return "<noscript><p class=\"sheet\">" + escape(texts(page).get("site.noScript")) + "</p></noscript>";
    }

    String sitemap(List<LandingPage> pages) {
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n");
        for (LandingPage page : pages) {
            xml.append("<url>" + element("loc", (address.isEmpty() ? "./" : address) + page.folder()) + "</url>\n");
        }
        return xml + "</urlset>\n";
    }

    private String titleText(LandingPage page) {
        return escape(texts(page).get("site.title", name(page)));
    }

    private String name(LandingPage page) {
        return texts(page).get("game." + page.variant().id());
    }

    private Texts texts(LandingPage page) {
        Texts texts = translations.texts(page.language().isEmpty() ? "en" : page.language());
        texts.useGame(page.variant().id(), page.variant().textGroup());
        return texts;
    }

    private static String property(String name, String content) {
        return "<meta property=\"" + name + "\" content=\"" + content + "\">";
    }

    private static String alternate(String language, String address) {
        return "<link rel=\"alternate\" hreflang=\"" + language + "\" href=\"" + escape(address) + "\">";
    }

    private static String element(String tag, String text) {
        return "<" + tag + ">" + escape(text) + "</" + tag + ">";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
