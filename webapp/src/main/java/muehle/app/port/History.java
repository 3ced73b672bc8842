package muehle.app.port;

/** The history of a tab or frame. Each entry has an address, the part after the {@code #}, and a text of ours. */
public interface History {
    /** With its escapes undone. */
    String address();

    /** Empty for an entry that came from outside the page. */
    String state();

    /** Adds an entry, or replaces the present one; false if the browser refuses for now. */
    boolean write(String address, String state, boolean asNewEntry);

    /** Asks for the entry before. The move happens later, like any other. */
    void back();
}
