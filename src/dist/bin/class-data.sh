# shellcheck shell=sh
# Sourced by both launchers. Java starts faster from an archive of the classes that a run loads.
# The first run that gets as far as its reports lists them, and the next run makes the archive.
# If anything here fails, Java starts as it would without.

# class_data FOLDER JAVA CLASS_PATH COMMAND: sets class_data to an option for Java.
# The class path must consist of jars, and FOLDER must differ when they do.
class_data() {
  class_data=-Xshare:auto
  case ${JAVA_OPTS:-} in *-Xshare* | *SharedArchiveFile*) return ;; esac
  archives=$1/$(ls -lLi "$(command -v "$2")" 2>/dev/null | cksum | tr -d ' ')
  # An archive is code, so it is kept only where no other user can put one.
  (umask 077 && mkdir -p "$archives") 2>/dev/null || return 0
  [ -O "$1/.." ] && [ -O "$1" ] && [ -O "$archives" ] || return 0
  case $(ls -ldL "$1/..") in ????????w*) return ;; esac

  if [ "$4" = run ] && [ ! -d "$archives/tried" ]; then
    make_archive "$2" "$3"
  fi
  if [ -f "$archives/classes.jsa" ]; then
    class_data=-XX:SharedArchiveFile=$archives/classes.jsa
  elif [ "$4" = run ] && [ ! -d "$archives/tried" ]; then
    class_data=-XX:DumpLoadedClassList=$archives/$$.list
  fi
}

make_archive() {
  for list in "$archives"/*.list; do
    # A list is named after the process that writes it.
    writer=${list##*/}
    if [ ! -f "$list" ] || kill -0 "${writer%.list}" 2>/dev/null; then
      continue
    fi
    # Of several runs at once, the one that makes the folder does the work.
    if grep -q '^dev/cukesight/report/ResultFiles' "$list" && mkdir "$archives/tried" 2>/dev/null; then
      echo "Preparing a faster start, which is done once..." >&2
      if "$1" -Xshare:dump -XX:SharedClassListFile="$list" -XX:SharedArchiveFile="$archives/partial" \
        -XX:ErrorFile=/dev/null -cp "$2" </dev/null >/dev/null 2>&1; then
        mv -f "$archives/partial" "$archives/classes.jsa"
      fi
      rm -f "$archives/partial" "$archives"/*.list
      return
    fi
    [ -d "$archives/tried" ] || rm -f "$list"
  done
}
