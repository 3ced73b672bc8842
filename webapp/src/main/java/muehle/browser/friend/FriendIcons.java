package muehle.browser.friend;

/** Paths for {@link muehle.browser.dom.El#icon}. */
final class FriendIcons {
    static final String DRAW = "M5 9h14M5 15h14";
    static final String PEOPLE =
            "M5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 21c0-8 14-8 14 0M16 4.5a4 4 0 0 1 0 7M19 15.5c2 1 3 3 3 5.5";
    static final String QR = "M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14h3v3h4v4h-7z";

    private FriendIcons() {}
}
