#!/usr/bin/env python3
"""Plays one run through the pipe. Usage: bot.py WAVEKEEP [RUN OPTION...]"""

import json
import subprocess
import sys
from typing import Any

game = subprocess.Popen([sys.argv[1], "script", "--json", "--observe", "--strict", *sys.argv[2:]],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(command: str) -> dict[str, Any]:
    assert game.stdin and game.stdout
    print(command, file=game.stdin, flush=True)
    reply: dict[str, Any] = json.loads(game.stdout.readline())
    return reply


def fight() -> str:
    """The step that deals the most for the least harm. Waiting wins a tie."""
    outlooks = ask("threats")["threats"]
    ways = [way for way, outlook in outlooks.items() if outlook["possible"]]
    best = max(ways, key=lambda way: (outlooks[way]["deal"] - 4 * outlooks[way]["take"], way == "wait"))
    return "wait" if best == "wait" else f"move {best}"


def card(seat: dict[str, Any]) -> str | None:
    """The first free card, or else the first boon in the market that it can afford."""
    market = {f"buy {offer['id']}" for offer in seat["offers"].get("market", [])}
    return next((command for command in seat["legal"] if command.startswith("pick")),
                next((command for command in seat["legal"] if command in market), None))


state = ask("state")["state"]
while state["phase"] not in ("victory", "over"):
    command = card(state["seats"][0]) or ("leave" if state["phase"] == "shop" else fight())
    state = ask(command)["state"]
print(f"{state['phase']} in wave {state['wave']} with {state['seats'][0]['kills']} kills")
game.communicate()
sys.exit(game.returncode)
