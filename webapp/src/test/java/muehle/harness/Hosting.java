package muehle.harness;

/** The ways in which the site reaches a player. */
public enum Hosting {
    /** {@code index.html} from a folder on disk. */
    FILE,
    /** Over http, below the server's root. */
    SUB_PATH,
    /** Over http, in a frame with {@code sandbox="allow-scripts"}, which has no storage. */
    SANDBOXED_FRAME,
    /** {@code muehle.html} on disk, with no other file beside it. */
    ONE_FILE
}
