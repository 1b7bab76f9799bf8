"""Plays OpenSpiel's MCTS against the bot of the program at PATH, with equal simulations, and prints its points."""

import json
import subprocess
import sys

import pyspiel  # type: ignore[import-not-found]

GAMES = 400
CONNECT_FOUR = pyspiel.load_game("connect_four")


def play(bot: subprocess.Popen[str], simulations: int, seed: int) -> float:
    assert bot.stdin and bot.stdout
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    rival = pyspiel.MCTSBot(CONNECT_FOUR, rollouts, 2, simulations, 1000, solve=True, seed=seed, verbose=False)
    state, seat = CONNECT_FOUR.new_initial_state(), seed % 2
    while not state.is_terminal():
        if state.current_player() == seat:
            print(*state.history(), file=bot.stdin, flush=True)
            state.apply_action(int(bot.stdout.readline()))
        else:
            state.apply_action(rival.step(state))
    return float(state.returns()[seat] + 1) / 2


def main(path: str, simulations: str) -> None:
    command = [path, "connect-four", simulations]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        print(json.dumps([play(bot, int(simulations), seed) for seed in range(GAMES)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
