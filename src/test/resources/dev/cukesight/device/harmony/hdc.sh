#!/bin/sh
# Stands in for hdc. It treats a shell command as hdc and the phone's daemon do, has this shell
# parse it, and hands each tool's arguments to ScriptedHdc through a named pipe.
cd "${0%/*}" || exit 1
cat=$(command -v cat)

ask() {
  printf '%s\0' "$@" >request
  "$cat" reply
  [ ! -e unplugged ] || exit 0
}

ask hdc "$@"
[ "$3" = shell ] || exit 0
shift 3

line=
for word; do
  case $word in *' '*) word="\"$word\"" ;; esac
  line="$line${line:+ }$word"
done
case $line in '"'*'"') line=${line#?} line=${line%?} ;; esac

for tool in uitest aa bm param hidumper cat base64 rm power_shell; do
  eval "$tool() { ask $tool \"\$@\"; }"
done
# A function's name cannot have a hyphen.
line=$(printf '%s' "$line" | sed 's/; power-shell /; power_shell /g')
PATH=/nonexistent
eval "$line"
exit 0
