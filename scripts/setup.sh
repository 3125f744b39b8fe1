# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds. Writes only to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# PACKAGE, or PACKAGE|OTHER where another one serves as well, or PACKAGE:PROGRAM where any copy of the
# program on PATH does.
build_needs=(
    g++ cmake:cmake ninja-build:ninja 'pkgconf|pkg-config' libboost-dev libboost-filesystem-dev libfmt-dev catch2
    libcli11-dev libtomlplusplus-dev nlohmann-json3-dev libxxhash-dev libgumbo-dev libyaml-cpp-dev
    libarchive-dev 'libcurl4-openssl-dev|libcurl4-gnutls-dev|libcurl4-nss-dev' ca-certificates
    clang-19 libclang-rt-19-dev lld bubblewrap:bwrap python3:python3 python3-sortedcontainers
    default-jdk-headless:javac nodejs:node node-lodash
)

is_present() {
    local need=$1 package
    if [[ $need == *:* ]]; then
        command -v "${need#*:}" >/dev/null
        return
    fi
    # A versioned Boost, such as libboost1.81-dev, conflicts with the default one and serves as well.
    [[ $need == libboost* && $installed =~ ${need%-dev}[0-9.]+-dev ]] && return
    for package in ${need//|/ }; do
        [[ $installed == *" $package "* ]] && return
    done
    return 1
}

# Installs what the build needs, and the given extras.
install_missing() {
    local installed="" need missing=() as_root=()
    if command -v dpkg-query >/dev/null; then
        installed=" $(dpkg-query -W -f='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' | tr '\n' ' ')"
    fi
    for need in "${build_needs[@]}" "$@"; do
        is_present "$need" || missing+=("${need%%[:|]*}")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        [[ -x $root/build/bin/judge ]] ||
            echo "This system has no apt. Make sure that it has the equivalents of: ${missing[*]}"
        return 0
    fi
    echo "Installing missing packages: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || {
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}"
            exit 2
        }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq || true # one broken source need not stop the install
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-remove --no-install-recommends "${missing[@]}" || {
        echo "Could not install them without removing a package, or at all. Install them by hand, then run this again."
        exit 2
    }
} >&2 </dev/null

# build PRESET FOLDER [TARGET...]
build() {
    local preset=$1 folder=$root/$2 quiet=()
    shift 2
    mkdir -p "$folder"
    (
        flock 9
        if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
            cmake -S "$root" --preset "$preset" --log-level=WARNING -DJUDGE_WERROR="${CI:+ON}" >/dev/null || exit
        elif [[ -f $folder/build.ninja && -x $folder/bin/judge ]]; then
            quiet=(-- --quiet)
        fi
        cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}" "${quiet[@]}" |
            sed -u '/^ninja: no work to do/d'
    ) 9>"$folder/.lock" || {
        echo "The build failed."
        exit 2
    }
} >&2 </dev/null
