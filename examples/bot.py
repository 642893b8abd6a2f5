"""A starter bot for Dungeon of Dooom, to copy and improve. It needs nothing but Python 3.

Usage: python3 bot.py [host] [port] [code from /dungeon connect]
"""
import random
import socket
import sys
from collections import deque

STEPS = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}
# Seeded, so that a game in the arena comes out the same each time.
dice = random.Random(1)


class Dungeon:
    """A connection to the server."""

    def __init__(self, host, port):
        self.socket = socket.create_connection((host, port))
        self.lines = self.socket.makefile(encoding="utf-8")

    def read(self):
        """Gives the next line. The game can end in place of any reply."""
        line = (self.lines.readline() or "Closing: the server hung up.").rstrip("\n")
        if line.startswith("Closing: "):
            sys.exit(line)
        if line.startswith(("Congratulations", "Game over: ")):
            print(line)
            sys.exit()
        return line

    def ask(self, command):
        """Sends a command, and gives the first line of the reply."""
        self.socket.sendall(f"{command}\n".encode())
        return self.read()

    def numbers(self, command):
        """For a reply such as `POS: 3 7`. It gives () for `MONSTER: none`."""
        return tuple(int(word) for word in self.ask(command).split() if word.isdigit())

    def map(self):
        """Gives each tile by (x, y)."""
        rows = [self.ask("MAP"), *iter(self.read, "")]
        return {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}

    def move(self, step):
        """Gives whether it worked."""
        line = self.ask(f"MOVE {step}")
        while line not in ("SUCCESS", "FAIL"):
            line = self.read()
        return line == "SUCCESS"

    def pick_up(self):
        self.ask("PICKUP")
        return self.read()


def step_toward(goal, start, tiles):
    """Breadth-first search for the nearest `goal` tile. Gives the first step and where the goal is, or None."""
    visited = {start}
    queue = deque([(start, None)])
    while queue:
        (x, y), first_step = queue.popleft()
        for step, (dx, dy) in STEPS.items():
            place = (x + dx, y + dy)
            if place in visited:
                continue
            visited.add(place)
            tile = tiles.get(place, "#")
            if tile == goal:
                return first_step or step, place
            if tile in ".GE":
                queue.append((place, first_step or step))
    return None


def play(dungeon):
    dungeon.ask("NAME Starter")
    while True:
        tiles = dungeon.map()
        x, y = dungeon.numbers("POS")
        (needed,) = dungeon.numbers("HELLO")
        # X is fog, which only a raid in Discord has.
        plan = step_toward("G" if needed else "E", (x, y), tiles) or step_toward("X", (x, y), tiles)
        step, goal = plan or (dice.choice("NSEW"), "nowhere")
        print(f"At {(x, y)}, needing {needed} gold: {step}, toward {goal}")
        dx, dy = STEPS[step]
        if dungeon.move(step) and tiles[x + dx, y + dy] == "G":
            print(dungeon.pick_up())


if __name__ == "__main__":
    host = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1"
    port = int(sys.argv[2]) if len(sys.argv) > 2 else 40004
    try:
        dungeon = Dungeon(host, port)
        if len(sys.argv) > 3:
            print(dungeon.ask(f"JOIN {sys.argv[3]}"))
        play(dungeon)
    except OSError as error:
        sys.exit(f"The connection failed ({error}).")
