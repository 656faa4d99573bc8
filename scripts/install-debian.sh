#!/usr/bin/env bash
# Installs what `npm run test:postgres`, `test:engines` or `test:wordpress` needs, from Debian's packages.
set -euo pipefail

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
field_of() { dpkg-query --show --showformat="\${$1}" "$2" 2>/dev/null || true; }

apt_install() {
  as_root apt-get update
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
}

install_missing() {
  local package missing=()
  for package in "$@"; do
    [[ $(field_of db:Status-Status "$package") == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

# WebKit's compositor crashes now and then in the software driver of Debian 12's Mesa 22.
upgrade_mesa() {
  dpkg --compare-versions "$(field_of Version libegl-mesa0)" lt 25 || return 0
  local release mirror
  release=$(. /etc/os-release && echo "$VERSION_CODENAME")
  if [[ -z $(apt-get indextargets --format '$(REPO_URI)' "Codename: $release-backports") ]]; then
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $release" 'Origin: Debian' | sed -n 1p)
    echo "deb $mirror $release-backports main" | as_root tee /etc/apt/sources.list.d/backports.list
  fi
  apt_install --target-release "$release-backports" libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
}

for suite in "${@:-}"; do
  case $suite in
    postgres) install_missing postgresql pgbouncer openssl ;;
    engines)
      install_missing firefox-esr webkit2gtk-driver xvfb dbus-x11 libgl1-mesa-dri libegl-mesa0
      upgrade_mesa
      ;;
    wordpress)
      # The test starts its own servers. micro-httpd and php-cgi only keep apt from choosing Apache.
      install_missing wordpress wordpress-theme-twentytwentythree mariadb-server-core \
        php php-cli php-mysql php-cgi micro-httpd
      ;;
    *)
      echo "Usage: $0 [postgres] [engines] [wordpress]" >&2
      exit 2
      ;;
  esac
done
