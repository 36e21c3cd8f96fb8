# shellcheck shell=bash
# Sourced by the other scripts. All that it prints goes to standard error, and it reads nothing from
# standard input: both belong to the game.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# packages_for PURPOSE...
packages_for() {
    local purpose
    for purpose; do
        sed -n "s/^$purpose //p" "$root/scripts/packages.txt"
    done | tr ' ' '\n'
}

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages PURPOSE...: also lists them all in `needed`, for other systems' sake.
install_packages() {
    local package missing=()
    mapfile -t needed < <(packages_for "$@")
    is_debian || return 0
    for package in "${needed[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing missing packages: ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" && return
    echo "Could not install them. As root, run: apt-get install ${missing[*]}"
    return 1
} >&2 </dev/null

# Shows a command's output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) && return
    echo "$log"
    return 1
}

# build FOLDER [MESON OPTION...]: the options apply when the folder is first set up.
build() {
    local folder=$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        echo "Building in $folder ..."
        if ! quietly meson setup "$folder" "$root" "$@"; then
            is_debian || echo "Install your system's equivalents of: ${needed[*]}"
            return 1
        fi
    fi
    quietly ninja -C "$folder"
} >&2 </dev/null

# build_tests FOLDER [MESON OPTION...]
build_tests() {
    build "$@" -Dtests=enabled -Degl=enabled
}

# The version and date of the newest release in the AppStream data.
newest_release() {
    sed -n 's/.*<release version="\(.*\)" date="\([^"]*\)".*/\1 \2/p' \
        "$root/packaging/warren.metainfo.xml" | head -n 1
}
