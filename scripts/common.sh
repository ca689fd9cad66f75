# shellcheck shell=sh
# What the scripts share: installing packages and building. Nothing here reads standard input or
# writes to standard output, so that scripts/play can sit in a pipe.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

say() {
    echo "wavekeep: $*" >&2
}

die() {
    say "$@"
    exit 1
}

# A need is PACKAGE:KIND:NAME, where the kind is command, library, (Python) module or package.
is_present() {
    case $1 in
    *:command:*) command -v "${1##*:}" >/dev/null ;;
    *:library:*) pkg-config --exists "${1##*:}" 2>/dev/null ;;
    *:module:*) /usr/bin/python3 -c "import ${1##*:}" 2>/dev/null ;;
    *:package:*) dpkg -s "${1##*:}" >/dev/null 2>&1 ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    missing=
    for need; do
        is_present "$need" || missing="$missing ${need%%:*}"
    done
    [ -n "$missing" ] || return 0
    [ -f /etc/debian_version ] ||
        die "this system lacks what Debian calls:$missing. See docs/building.md"
    say "installing missing packages:$missing"
    # One unreachable source fails the update, yet the others may well have the packages.
    as_root apt-get -qq update || true
    # shellcheck disable=SC2086 # one word a package
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $missing ||
        die "could not install them. As root, run: apt-get install$missing"
} </dev/null >&2

need_game_packages() {
    install_missing build-essential:command:cc make:command:make autoconf:command:autoreconf \
        automake:command:automake pkg-config:command:pkg-config util-linux:command:flock \
        libncurses-dev:library:ncursesw libjansson-dev:library:jansson \
        libevent-dev:library:libevent_core "$@"
}

need_test_packages() {
    need_game_packages check:library:check libvterm-dev:library:vterm python3:command:python3 \
        python3-jsonschema:module:jsonschema \
        ncurses-term:package:ncurses-term clang-format:command:clang-format \
        clang-tidy:command:clang-tidy shellcheck:command:shellcheck mandoc:command:mandoc \
        tmux:command:tmux "$@"
}

# quietly LOG COMMAND...: shows the command's output only if it fails.
quietly() {
    log=$1
    shift
    "$@" </dev/null >"$log" 2>&1 && return
    cat "$log" >&2
    die "failed: $*"
}

# configure_in FOLDER [OPTION...]: does nothing if the folder is already configured that way.
configure_in() (
    folder=$root/$1
    shift
    mkdir -p "$folder"
    # Automake cannot name a source folder with a space in it, but a relative path has none.
    source=$(realpath --relative-to="$folder" "$root")
    cd "$folder" || exit
    wanted="$* $(pkg-config --modversion check vterm 2>/dev/null || true)"
    [ -f Makefile ] && [ -f "$root/configure" ] && [ "$(cat configured 2>/dev/null)" = "$wanted" ] && exit
    [ ! -f "$root/config.status" ] || die "the source tree holds a build; run 'make distclean' in $root"
    say "setting up $folder"
    [ -f "$root/configure" ] || quietly build.log autoreconf -i "$root"
    [ ! -f Makefile ] || make mostlyclean </dev/null >/dev/null 2>&1 || true
    quietly build.log "$source/configure" "$@"
    echo "$wanted" >configured
)

configure_sanitized() {
    configure_in build/sanitized --enable-werror \
        CFLAGS='-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'
}

# build_in FOLDER TARGET...
build_in() (
    cd "$root/$1" || exit
    shift
    quietly build.log make -j"$jobs" "$@"
)

# Builds targets in build/ as players get them. Two scripts started at once take turns.
build_game() {
    mkdir -p "$root/build"
    (
        flock 9
        configure_in build && build_in build "$@"
    ) 9>"$root/build/lock"
}

# The benchmarks compare the game with release 0.1.0, which this builds from git in $old.
release=7a150a4
old=$root/build/release-$release
build_release() (
    [ ! -x "$old/wavekeep" ] || exit 0
    say "building release $release"
    mkdir -p "$old"
    git -C "$root" archive "$release" | tar -xf - -C "$old"
    cd "$old" || exit
    quietly build.log sh -c "autoreconf -i && ./configure && make -j$jobs wavekeep"
)
