# Minimal Debian roots in $work, and running things in them.

home="/home/zoe/Mes mots croisés"

# make_root NAME: debootstrap's smallest system, with this machine's Debian sources, and a user who may use sudo.
make_root() {
  local made=$work/$1 mirror suite
  [[ -f $made/ready ]] && return
  step "Making the root $made"
  read -r _ mirror suite _ <<<"$(debian_sources)"
  if [[ ! -d $work/base ]]; then
    debootstrap --variant=minbase "$suite" "$work/base.new" "$mirror" >"$work/base.log"
    mv "$work/base.new" "$work/base"
  fi
  rm -rf --one-file-system "$made"
  cp -a "$work/base" "$made"
  debian_sources >"$made/etc/apt/sources.list"
  apt-config dump Acquire::Check-Valid-Until Acquire::Check-Date >"$made/etc/apt/apt.conf.d/50dates"
  # With the same C headers as this machine, its compiler cache serves in there too.
  dpkg-query -W -f 'Package: src:glibc\nPin: version ${Version}\nPin-Priority: 1001\n' \
    "libc6:$(dpkg --print-architecture)" >"$made/etc/apt/preferences.d/glibc"
  echo force-unsafe-io >"$made/etc/dpkg/dpkg.cfg.d/throwaway"
  printf '#!/bin/sh\nexit 101\n' >"$made/usr/sbin/policy-rc.d"  # starts no services
  chmod +x "$made/usr/sbin/policy-rc.d"
  printf '127.0.0.1 localhost %s\n' "$(uname -n)" >"$made/etc/hosts"
  # A network that needs certificates of its own needs them in there too.
  mkdir -p "$made/usr/local/share"
  [[ ! -d /usr/local/share/ca-certificates ]] || cp -rL /usr/local/share/ca-certificates "$made/usr/local/share"
  as_root "$1" 'apt-get update -qq && apt-get install -y -qq sudo && useradd -m -u 1000 zoe' >/dev/null
  echo 'zoe ALL=(ALL) NOPASSWD: ALL' >"$made/etc/sudoers.d/zoe"
  install -d -o 1000 -g 1000 "$made$home"
  touch "$made/ready"
}

# enter NAME USER COMMANDS: the mounts and processes are in namespaces of their own, so none outlives the commands.
# The compiler cache is lent read-only, and the locale is kept because that cache depends on it.
enter() {
  local cache
  cache=$(ccache -k cache_dir 2>/dev/null || true)
  unshare --mount --pid --fork --kill-child bash -ec '
    made=$1 cache=$2; shift 2
    mount -t proc proc "$made/proc"
    mount -t tmpfs tmpfs "$made/dev/shm"
    mount -t devpts -o newinstance,ptmxmode=666 devpts "$made/dev/pts"
    mkdir -p "$made/var/cache/ccache"
    [[ ! -d $cache ]] || mount --bind -o ro "$cache" "$made/var/cache/ccache"
    exec chroot "$@"' - "$work/$1" "$cache" --userspec="$2:$2" --groups="$2" "$work/$1" \
    env -i PATH=/usr/bin:/usr/sbin HOME="$([[ $2 == root ]] && echo /root || echo "/home/$2")" \
    ${LANG:+"LANG=$LANG"} ${LC_ALL:+"LC_ALL=$LC_ALL"} DEBIAN_FRONTEND=noninteractive \
    NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt GRIDWRIGHT_OPTIONS="${GRIDWRIGHT_OPTIONS:-}" \
    CCACHE_DIR=/var/cache/ccache CCACHE_READONLY=1 CCACHE_TEMPDIR=/tmp CCACHE_STATSLOG=/tmp/ccache.log \
    bash -euo pipefail -c "$3" </dev/null
}

as_root() { enter "$1" root "$2"; }
as_user() { enter "$1" zoe "cd '$home'; $2"; }
