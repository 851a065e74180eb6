from guard.intake.instructions.keys import key_for

__all__ = ["key_for"]
