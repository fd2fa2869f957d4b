"""The one loop that plays every game in a terminal."""

from cardkit.mistakes import Mistake
from cardkit.play.dialogue import AnyGame, Dialogue, Quit
from cardkit.saving.autosave import Autosave
from cardkit.terminal.console import Console


def play(dialogue: Dialogue[AnyGame], console: Console, autosave: Autosave) -> None:
    """Prompt and answer until the game is over or the player leaves."""
    console.say([f"Seed: {dialogue.game.seed}", *dialogue.opening()])
    try:
        while not dialogue.game.is_over:
            try:
                reply = dialogue.answer(console.ask(dialogue.prompt()))
            except Mistake as mistake:
                dialogue.after_mistake()
                reply = [f"Error: {mistake}"]
            # Saved before it is shown, so that no move a player has seen can be lost.
            console.say([*autosave.save(), *reply])
    except Quit:
        console.say([*dialogue.farewell(), *autosave.how_to_resume()])
    except KeyboardInterrupt:
        console.say(["", *autosave.how_to_resume()])
        raise
