"""`python redirected.py ADDRESS ARGUMENTS…` is `kibitz ARGUMENTS…`, with Discord at ADDRESS."""

import sys


def redirect(address):
    import discord.gateway
    import discord.http
    import yarl

    origin = address if "://" in address else f"http://{address}"
    discord.http.Route.BASE = f"{origin}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway/")


if __name__ == "__main__":
    from bot.cli import main

    redirect(sys.argv[1])
    sys.exit(main(sys.argv[2:]))
