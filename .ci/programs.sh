# shellcheck shell=sh
# Installs the programs that tests need, where they are missing. The launcher and .ci/run read this file.

programs=${XDG_CACHE_HOME:-$HOME/.cache}/muehle/programs
PATH=$PATH:$programs/bin

has() {
    for program in "$@"; do
        if command -v "$program" >/dev/null 2>&1; then return 0; fi
    done
    return 1
}

# Ubuntu does not count: its browser packages only point to snaps.
is_debian() {
    grep -qs '^ID=debian' /etc/os-release
}

apt_install() {
    has apt-get || return 1
    echo "Installing $*..." >&2
    if [ "$(id -u)" = 0 ]; then as_root='env'; else as_root='sudo'; fi
    $as_root apt-get update -qq >&2 &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

missing() {
    echo "muehle: $1 is needed and could not be installed; please put it on the PATH" >&2
    exit 1
}

provide_test_programs() {
    has node || apt_install nodejs || { has brew && brew install node >&2; } || missing Node.js
    if [ -z "${CHROME_BIN:-}" ] && is_debian && ! has google-chrome && ! { has chromium && has chromedriver; }; then
        apt_install chromium chromium-driver fonts-dejavu-core || echo "Selenium will download a browser." >&2
    fi
}

# Debian has no package of geckodriver or actionlint. Selenium downloads a missing Firefox or driver by itself.
provide_ci_programs() {
    provide_test_programs
    has npm || apt_install npm || missing npm
    has shellcheck || apt_install shellcheck || missing ShellCheck
    if [ -z "${FIREFOX_BIN:-}" ] && is_debian && ! has firefox-esr firefox; then
        apt_install firefox-esr || echo "Selenium will download Firefox." >&2
    fi
    if ! { has WebKitWebDriver && has xvfb-run && has xauth; }; then
        # The driver's package has a new name in newer releases of Debian and Ubuntu. The tests' browser is in the library.
        apt_install webkit2gtk-driver libwebkit2gtk-4.1-0 xvfb xauth ||
            apt_install webkitgtk-webdriver libwebkit2gtk-4.1-0 xvfb xauth ||
            missing "WebKitWebDriver, with xvfb-run,"
    fi
    if has micromamba && ! { has geckodriver && has actionlint; }; then
        micromamba create --yes --quiet --prefix "$programs" --channel conda-forge geckodriver actionlint >&2
    fi
    has actionlint || GOBIN=$programs/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7 || missing actionlint
}
