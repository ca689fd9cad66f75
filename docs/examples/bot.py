#!/usr/bin/env python3
"""Plays one arena run through the pipe. Usage: bot.py WAVEKEEP [RUN OPTION...]"""

import json
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from typing import Any

Json = dict[str, Any]
Cell = tuple[int, int]

STEPS = {"n": (0, -1), "ne": (1, -1), "e": (1, 0), "se": (1, 1),
         "s": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (-1, -1), "wait": (0, 0)}
RARITIES = ["common", "uncommon", "rare", "epic", "legendary"]
PRIZES = {"chest", "health_potion", "might_potion", "xp_gem", "double_points", "nuke", "shield"}
GOOD_WORDS = ["damage", "attack", "cooldown", "armour", "heal", "critical"]


class Game:
    """A running wavekeep, and its latest reply."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.reply: Json = {}

    def send(self, command: str) -> Json:
        assert self.process.stdin and self.process.stdout
        with suppress(BrokenPipeError):  # the game has stopped, and has said why
            print(command, file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        if not line:
            sys.exit(self.process.wait())
        self.reply = json.loads(line)
        return self.reply


def around(x: int, y: int) -> list[Cell]:
    return [(x + dx, y + dy) for dx, dy in STEPS.values()]


def nearest(things: list[Json], x: int, y: int) -> int:
    return int(min((max(abs(thing["x"] - x), abs(thing["y"] - y)) for thing in things), default=0))


def find_perils(state: Json) -> Counter[Cell]:
    """The damage that may land on each cell in the turn after this one."""
    perils: Counter[Cell] = Counter()
    for enemy in state["enemies"]:
        after = enemy | enemy.get("intent", {})
        if after.get("will") != "die":
            perils.update(dict.fromkeys(around(after["x"], after["y"]), enemy.get("damage", 0)))
    for warning in state["warnings"]:
        if warning["turns"] > 1:
            perils[warning["x"], warning["y"]] += warning["damage"]
    return perils


def find_moves(reply: Json) -> dict[str, Json]:
    """The outlook of each step and dash that is possible, with the cell that it ends on."""
    seat = reply["state"]["seats"][0]
    moves = {"wait" if way == "wait" else f"move {way}":
             outlook | {"x": seat["x"] + STEPS[way][0], "y": seat["y"] + STEPS[way][1]}
             for way, outlook in reply["threats"].items()}
    moves |= {f"dash {way}": outlook for way, outlook in reply["dashes"].items()}
    return {command: outlook for command, outlook in moves.items() if outlook["possible"]}


def fight(state: Json, moves: dict[str, Json], floor: set[Cell]) -> str:
    """The move that deals the most for the least harm, and leaves a way out."""
    perils = find_perils(state)
    prizes = [drop for drop in state["drops"] if drop["id"] in PRIZES]
    targets = [enemy for enemy in state["enemies"] if enemy.get("boss")] or state["enemies"]
    most_dealt = max(move["deal"] for move in moves.values()) or 1

    def worth(command: str) -> float:
        move = moves[command]
        x, y = move["x"], move["y"]
        exits = [perils[cell] for cell in around(x, y) if cell in floor]
        harm = (move["take"] + 12 * move["shield"] + min(exits, default=50) / 2
                + 1000 * move["fatal"] + 50 * ("bargain" in move))
        place = 2 * exits.count(0) - 6 * nearest(prizes, x, y) - 2 * nearest(targets, x, y)
        return float(150 * move["deal"] / most_dealt - 10 * harm + place - 60 * command.startswith("dash"))

    return max(moves, key=worth)


def prepare(state: Json, moves: dict[str, Json]) -> str | None:
    """An upgrade to buy or the ability to use before the next move, if one is called for."""
    seat = state["seats"][0]
    cornered = all(move["take"] for move in moves.values()) and not seat["shield_hits"]
    wounded = seat["hp"] < 0.6 * seat["stats"]["max_hp"]
    wanted = {"buy shield_durability": cornered,
              "ability": cornered,
              "buy regen_on_kill": wounded and "regen_on_kill" not in seat["upgrades"],
              "buy attack_speed": state["phase"] == "boss" and seat["gold"] > 250}
    return next((command for command in wanted if wanted[command] and command in seat["legal"]), None)


def take_card(game: Game) -> str | None:
    """The best card within reach: a rare one, one that suits the build, or one that reads well."""
    seat = game.reply["state"]["seats"][0]
    offered = {offer["id"] for offers in seat["offers"].values() for offer in offers}
    commands = [words for words in map(str.split, seat["legal"])
                if words[0] in ("pick", "buy") and words[1] in offered]
    if not commands:
        return None
    cards = {card["id"]: card for card in game.send("shop")["shop"]}

    def worth(words: list[str]) -> int:
        card = cards[words[1]]
        given_up = 10 + seat["weapons"][int(words[2]) - 1]["level"] if len(words) > 2 else 0
        return int(RARITIES.index(card.get("rarity", "common")) + min(2, len(card.get("works_with", [])))
                   + 2 * ("ranged" in card["tag"]) + sum(word in card["changes"] for word in GOOD_WORDS)
                   - given_up)

    best = max(commands, key=worth)
    return " ".join(best)


def choose(game: Game, floor: set[Cell]) -> str:
    if card := take_card(game):
        return card
    if game.reply["phase"] == "shop":
        return "leave"
    state, moves = game.reply["state"], find_moves(game.reply)
    return prepare(state, moves) or fight(state, moves, floor)


def main(program: str, options: list[str]) -> int:
    game = Game([program, "script", "--json", "--strict", "--observe=state,threats,dashes", *options])
    rows = game.send("map")["rows"]
    floor = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "."}
    while game.reply["phase"] not in ("victory", "over"):
        game.send(choose(game, floor))
    state = game.reply["state"]
    print(f"{state['phase']} in wave {state['wave']} with {state['seats'][0]['kills']} kills")
    game.process.communicate()
    return game.process.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]) if len(sys.argv) > 1 else __doc__)
