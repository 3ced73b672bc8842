package muehle.browser.friend;

import java.util.Objects;
import muehle.app.App;
import muehle.app.analysis.Study;
import muehle.app.friend.Correspondence;
import muehle.app.friend.FriendGame;
import muehle.app.link.Link;
import muehle.app.play.Series;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.browser.board.MoveList;
import muehle.browser.board.Shortcuts;
import muehle.browser.board.Stage;
import muehle.browser.dom.ActionBar;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Files;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.page.Page;
import muehle.browser.platform.Browser;
import muehle.browser.play.MomentCard;
import muehle.browser.play.NewGameSheet;
import muehle.browser.play.PasteField;
import muehle.browser.play.RuleRows;
import muehle.browser.play.RulesChip;
import muehle.browser.shell.Screen;
import org.jspecify.annotations.Nullable;

/** A game by link, with the ways to send its next one. */
public final class LinkGameScreen implements Screen {
    private final Ui ui;
    private final Stage stage;
    private final Router router;
    private final Correspondence board;
    private final QrDialog qr;
    private final App app;
    private final Study study;

    /** Null until the screen is built. */
    private @Nullable Controls controls;

    public LinkGameScreen(Page page, Study study) {
        ui = page.ui();
        stage = page.stage();
        app = page.app();
        router = app.router();
        board = new Correspondence(app);
        qr = new QrDialog(ui, app.engines());
        this.study = study;
        board.onChange(() -> stage.refreshFor(board));
    }

    @Override
    public void enter() {
        Link address = router.address();
        board.open(address, router.screenMemory());
        if (!address.has("id")) {
            // A move link is read once, and then gives way to the id of its game.
            router.redirect(board.address().with(address.only(Link.LOOK)));
        }
    }

    @Override
    public El build() {
        controls = new Controls();
        return controls.mount();
    }

    @Override
    public El besideTitle() {
        return Objects.requireNonNull(controls).rules.element();
    }

    @Override
    public void close() {
        board.close();
    }

    private String link() {
        Link link = board.link();
        return link == null ? "" : Browser.address(link);
    }

    private void askForAnswer() {
        Dialog dialog = ui.dialog("friend.answer");
        dialog.add(PasteField.of(ui, app, dialog::close)).open();
    }

    private void askToResign() {
        ui.confirm("resign.title", Phrase.of("friend.resign"), "play.resign", board::resign);
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final RulesChip rules =
                new RulesChip(ui, () -> board.current().game().rules(), null, app.settings());
        private final El undo = ui.action("play.undo", "undo", Icons.UNDO, board::undo);
        private final El draw = ui.action("friend.draw", "draw", Icons.DRAW, board::draw);
        private final El accept = ui.action("friend.accept", "accept", Icons.DRAW, board::draw);
        private final El resign = ui.action("play.resign", "resign", Icons.FLAG, LinkGameScreen.this::askToResign);
        private final El newGame = ui.action(
                "play.new-game",
                "new-game",
                Icons.PLUS,
                () -> new NewGameSheet(
                                ui, app, NewGameSheet.BY_LINK, board.current().side())
                        .open());
        private final El learn = ui.action(
                "play.learn",
                "learn",
                Icons.BOOK,
                () -> router.go(View.howToPlay(board.current().game().variant())));
        private final El send =
                ui.action("friend.send", "send", Icons.SHARE, this::send).flag("primary", true);
        private final El sendAgain = ui.action("friend.sendAgain", "send-again", Icons.SHARE, this::send);
        private final El copy = ui.action("friend.copy", "copy", Icons.CODE, this::copy);
        private final El code = ui.action("friend.qr", "qr", Icons.QR, this::showCode);
        private final El paste = ui.action("friend.answer", "paste", Icons.TRAY, LinkGameScreen.this::askForAnswer);
        private final El rematch = ui.action("end.rematch", "rematch", Icons.AGAIN, stage.onward(board::rematch))
                .flag("primary", true);
        private final El keepMine = ui.action("friend.keep", "keep-mine", Icons.BOARD, () -> board.settle(false));
        private final El takeLink = ui.action("friend.take", "take-link", Icons.ONWARD, () -> board.settle(true));
        private final El ownLink = ui.action("friend.claim", "own-link", Icons.PEOPLE, board::claimLink);
        private final El friendsLink = ui.action("friend.disown", "friends-link", Icons.PEOPLE, board::disownLink);
        private final ActionBar bar = new ActionBar(
                ui,
                send,
                accept,
                rematch,
                keepMine,
                takeLink,
                sendAgain,
                copy,
                code,
                paste,
                newGame,
                undo,
                draw,
                resign,
                learn,
                ownLink,
                friendsLink);
        private final MomentCard moment = new MomentCard(ui, study, app.games());
        private final El terms = El.of("p", "note");
        private final El name = ui.nameField("friend.name", "own", "");
        private final El introduction = El.div("introduction tall", terms, name);
        private final MoveList moves = new MoveList(ui);

        El mount() {

            name.on("change", event -> board.rename(name.value()));
            return stage.mount(
                    board,
                    new Shortcuts(board::undo, () -> {}, () -> {}),
                    this::update,
                    introduction,
                    moment.element(),
                    bar.element(),
                    moves.element());
        }

        private void update() {
            FriendGame game = board.current();
            String link = link();
            boolean free = !board.isDisputed();
            boolean due = game.stage() == FriendGame.Stage.TO_SEND && !link.isEmpty();
            boolean over = game.stage() == FriendGame.Stage.OVER && free;
            boolean invited = game.isInvitation() && free;
            boolean waiting = game.stage() == FriendGame.Stage.WAITING && free;
            introduce(game, invited);
            send.shown(due).attr("data-link", due ? link : "");
            sendAgain.shown(!due && !link.isEmpty());
            copy.shown(!link.isEmpty());
            code.shown(!link.isEmpty());
            paste.shown(waiting);
            rematch.shown(over);
            undo.enabled(board.canUndo());
            draw.enabled(board.canOfferDraw()).attr("aria-pressed", board.offersDraw());
            accept.shown(game.mayAccept() && free);
            resign.enabled(!game.result().isOver() && free);
            keepMine.shown(!free);
            takeLink.shown(!free);
            ownLink.shown(board.mayBeOwnLink());
            friendsLink.shown(board.mayBeFriendsLink());
            rules.show(game.game().rules(), Series.NONE, false);
            moment.show(over ? board.storedMatch() : null);
            moves.show(game.game());
            router.update(board.address(), board.memory());

            if (!free) {
                bar.ask(keepMine, takeLink);
            } else if (due) {
                bar.ask(send, undo);
            } else if (over) {
                bar.ask(rematch, newGame);
            } else if (game.mayAccept()) {
                bar.ask(accept);
            } else if (board.mayBeFriendsLink()) {
                bar.ask(friendsLink);
            } else if (invited) {
                bar.ask(learn);
            } else if (waiting) {
                bar.show(sendAgain, paste, newGame);
            } else {
                bar.show(undo, draw, newGame);
            }
        }

        /** An invited friend is told the rules and asked for a name, beside a board that is ready for their turn. */
        private void introduce(FriendGame game, boolean invited) {
            introduction.shown(invited);
            terms.text(ui.texts().say(RuleRows.summary(game.game().rules())));
            if (!name.contains(El.focused())) {
                name.value(game.draft().name(game.side()));
            }
        }

        private void send() {
            String link = link();
            Files.share(link, shared -> {
                if (shared) {
                    sent(link);
                } else {
                    copy();
                }
            });
        }

        private void copy() {
            String link = link();
            Files.copy(link, worked -> {
                if (!worked) {
                    offerForCopying(link);
                } else if (link.equals(link())) {
                    board.markCopied();
                }
            });
        }

        private void offerForCopying(String link) {
            El field = El.of("textarea", "code")
                    .attr("readonly", "readonly")
                    .attr("rows", "4")
                    .attr("aria-label", ui.texts().get("friend.link"))
                    .on("copy", event -> sent(link));
            ui.dialog("friend.link")
                    .add(ui.text("p", "copy.failed"), field.value(link))
                    .open();
        }

        private void showCode() {
            String link = link();
            qr.open(link, () -> sent(link));
        }

        /** The turn may have been taken back while the share sheet was open. */
        private void sent(String link) {
            if (link.equals(link())) {
                board.markSent();
            }
        }
    }
}
