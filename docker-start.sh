#!/bin/sh
# The image's start, in /data: it sees to the volume, and then runs its arguments.
set -eu

# Some hosts mount a volume for root alone. Root hands it over, and never runs the bot itself.
if [ "$(id -u)" = 0 ]; then
    chown -R 10001 .
    HOME=/home/kibitz exec setpriv --reuid 10001 --regid 10001 --clear-groups sh "$0" "$@"
fi

case "${DATABASE_URL:-}" in
postgres*) ;;
*)
    if ! mountpoint -q .; then
        echo "kibitz: No volume is mounted at $PWD, so what is saved there is lost with this" \
            "container. See \"In Docker\" in docs/hosting.md." >&2
    fi
    if [ ! -w . ]; then
        echo "kibitz: User $(id -u) cannot write to $PWD. Start the container as root, which" \
            "hands the folder over. On Railway, set RAILWAY_RUN_UID=0." >&2
    fi
    ;;
esac

exec "$@"
