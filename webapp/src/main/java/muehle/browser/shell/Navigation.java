package muehle.browser.shell;

import java.util.ArrayList;
import java.util.List;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;

/** The tabs, and the menu that holds all the rest. An entry's label is the text {@code nav.ID}. */
public final class Navigation {
    private final Ui ui;
    private final El bar = El.of("nav");
    private final List<Entry> entries = new ArrayList<>();
    private final List<El> tabs = new ArrayList<>();
    private String current = "";

    public Navigation(Ui ui) {
        this.ui = ui;
    }

    /** Adds a tab. A phone has room for five. */
    public void tab(String id, String icon, Runnable open) {
        entries.add(new Entry(id, icon, open, true, false));
    }

    /** Adds an entry to the menu, which is also a tab where the window is wide. */
    public void wideTab(String id, String icon, Runnable open) {
        entries.add(new Entry(id, icon, open, true, true));
    }

    /** Adds an entry to the menu. */
    public void menuItem(String id, String icon, Runnable open) {
        entries.add(new Entry(id, icon, open, false, true));
    }

    El element() {
        return bar;
    }

    void draw() {
        tabs.clear();
        for (Entry entry : entries) {
            if (entry.isTab) {
                tabs.add(button(entry.id, entry.icon, entry.open).flag("wide", entry.inMenu));
            }
        }
        tabs.add(button("more", Icons.MENU, this::openMenu).attr("aria-haspopup", "dialog"));
        bar.attr("aria-label", ui.texts().get("nav.label")).set(tabs.toArray(new El[0]));
        mark(current);
    }

    void mark(String id) {
        current = id;
        for (El tab : tabs) {
            tab.attr("aria-current", tab.attr("data-nav").equals(id) ? "page" : "");
        }
        boolean inMenu = false;
        for (Entry entry : entries) {
            inMenu |= entry.inMenu && entry.id.equals(id);
        }
        bar.flag("in-menu", inMenu);
    }

    private void openMenu() {
        Dialog dialog = ui.dialog("nav.more");
        El list = El.div("menu");
        for (Entry entry : entries) {
            if (entry.inMenu) {
                list.add(button(entry.id, entry.icon, () -> {
                    dialog.close();
                    entry.open.run();
                }));
            }
        }
        dialog.add(list).open();
    }

    private El button(String id, String icon, Runnable open) {
        return El.of("button")
                .attr("type", "button")
                .attr("data-nav", id)
                .add(El.icon(icon), ui.text("span", "nav." + id))
                .onClick(open);
    }

    private static final class Entry {
        private final String id;
        private final String icon;
        private final Runnable open;
        private final boolean isTab;
        private final boolean inMenu;

        Entry(String id, String icon, Runnable open, boolean isTab, boolean inMenu) {
            this.id = id;
            this.icon = icon;
            this.open = open;
            this.isTab = isTab;
            this.inMenu = inMenu;
        }
    }
}
