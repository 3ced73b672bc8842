package muehle.browser;

import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import muehle.app.App;
import muehle.app.board.Scene;
import muehle.app.games.GamePresenters;
import muehle.app.history.Mistakes;
import muehle.app.link.Embedding;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.app.settings.Settings;
import muehle.app.store.Section;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.browser.analysis.StudyScreens;
import muehle.browser.board.BoardView;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.embed.EmbedDialog;
import muehle.browser.friend.LinkGameScreen;
import muehle.browser.games.SetUpScreen;
import muehle.browser.games.morris.MorrisBoard;
import muehle.browser.games.morris.MorrisPicture;
import muehle.browser.games.morris.OpeningScreen;
import muehle.browser.games.sowing.SowingBoard;
import muehle.browser.games.sowing.SowingPicture;
import muehle.browser.history.MistakesCard;
import muehle.browser.history.RecordScreen;
import muehle.browser.page.Page;
import muehle.browser.play.PlayScreen;
import muehle.browser.settings.SettingsScreen;
import muehle.browser.shell.Screen;
import muehle.browser.train.LearnScreens;
import muehle.browser.train.SetPicker;
import muehle.engine.full.Games;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.games.sowing.SowingState;

/** Puts the page together from its games and its screens, and starts it. */
public final class PageMain {
    private final Page page =
            new Page(GamePresenters.all(), Map.of("morris", MorrisBoard::new, "sowing", this::sowingBoard));
    private final App app = page.app();
    private final Ui ui = page.ui();
    private final Router router = app.router();
    private final SetPicker setPicker = new SetPicker(page);
    private final StudyScreens studyScreens =
            new StudyScreens(page, this::openEmbed, setPicker::addLine, PageMain::picture);

    private final Section tips = app.store().section("tips", content -> content.flag("turnPhone"));

    private PageMain() {}

    public static void main(String[] arguments) {
        PageMain main = new PageMain();
        main.addScreens();
        main.page.start();
    }

    private void addScreens() {
        Stage stage = page.stage();
        PlayScreen play = new PlayScreen(page, studyScreens);
        for (View view : List.of(View.PLAY, View.TABLE, View.FRIENDS)) {
            page.add(view, play);
        }
        page.add(View.BY_LINK, new LinkGameScreen(page, studyScreens.study()));
        Mistakes mistakes = studyScreens.study().mistakes();
        page.add(
                View.RECORD,
                new RecordScreen(
                        ui, app.store(), app.records(), router, new MistakesCard(ui, app, mistakes), page::redraw));
        Screen more = new SettingsScreen(ui, app, page.resources(), page.notices(), page.offline(), page::redraw);
        page.add(View.MORE, more);
        page.add(View.SETTINGS, more);
        page.add(
                View.SET_UP,
                new SetUpScreen(ui, stage, router, app.games(), studyScreens.study()::open, this::openEmbed));
        page.add(View.OPENINGS, new OpeningScreen(page, studyScreens.study()::open));
        LearnScreens.install(page, studyScreens.study(), setPicker, this::embed);
    }

    private BoardView sowingBoard(Texts texts, Settings settings, IntConsumer onTap) {
        return new SowingBoard(texts, settings, onTap, () -> {
            if (!tips.read().flag("turnPhone") && !app.links().isEmbedded()) {
                tips.update(content -> content.put("turnPhone", true));
                page.notices().brief(Phrase.of("sowing.turnPhone"));
            }
        });
    }

    private void openEmbed() {
        embed(router.address());
    }

    private void embed(Link address) {
        Match match = app.play().match();
        Scene scene = page.stage().scene();
        State shown = scene == null ? null : scene.game();
        Variant game = Games.of(address.gameId());
        Embedding.Source place = scene == null || shown == null
                ? Embedding.Source.of(address, game, match.game(), match.result())
                : Embedding.Source.of(address, game, shown, scene.result());
        String opponent = match.seats().opponent().id();
        new EmbedDialog(ui, page.resources(), place, opponent).open(PageMain::picture);
    }

    private static El picture(State game) {
        return game instanceof SowingState ? SowingPicture.paint(game) : MorrisPicture.paint(game);
    }
}
